// Reads pasted text or a file with the library's own reader. A lone game opens, and several are listed.

import type { EngineClient } from "../core/engine";
import type { FlatRecord, RecordFile } from "../core/wire";
import { errorText, messageText, t } from "../text/later";

const MOST_MEGABYTES = 16;
const MEGABYTE = 2 ** 20;

export interface ImporterOptions {
  engine: EngineClient;
  /** For games that name no rules, unless the player chooses others. */
  boardRules: string;
  /** Those rules, as a player reads them. */
  boardRulesTitle: string;
  /** The remarks are sentences on what had to be worked out, or was left out. */
  onOpen(record: FlatRecord, remarks: string[]): void;
}

export class Importer {
  /** Each is empty until the player chooses. */
  rules = $state("");
  numbering = $state("");
  /** Whether a text has needed its numbering chosen. Few do, so the choice is not offered before. */
  offersNumbering = $state(false);
  problem = $state("");
  /** The games to choose from, if the source has several. */
  listing: RecordFile | null = $state.raw(null);
  #readsUnderWay = $state(0);
  #source: Blob | undefined;
  #bytes = new Uint8Array();
  readonly #options: ImporterOptions;

  constructor(options: ImporterOptions) {
    this.#options = options;
  }

  get isReading(): boolean {
    return this.#readsUnderWay > 0;
  }

  /** With no text, it tries the last file again, as after a choice of other rules. */
  readText(text: string): Promise<void> {
    const retriesFile = text === "" && this.#source instanceof File;
    return this.read(retriesFile ? this.#source : new Blob([text]));
  }

  async read(source: Blob | undefined): Promise<void> {
    this.problem = "";
    this.listing = null;
    this.#source = source;
    if (!source) return;
    if (source.size > MOST_MEGABYTES * MEGABYTE) {
      this.problem = t.importing.tooLarge(MOST_MEGABYTES);
      return;
    }

    await this.#whileReading(async () => {
      this.#bytes = new Uint8Array(await source.arrayBuffer());
      const contents = await this.#parse(0);
      if (contents.games.length > 1) this.listing = contents;
      else this.#open(contents, 0);
    });
  }

  async openListed(index: number): Promise<void> {
    await this.#whileReading(async () => this.#open(await this.#parse(index), index));
  }

  async chooseRules(rules: string): Promise<void> {
    this.rules = rules;
    await this.#refreshListing();
  }

  async chooseNumbering(numbering: string): Promise<void> {
    this.numbering = numbering;
    await this.#refreshListing();
  }

  /** Shows that some work is going on, and then its error if it fails. */
  async #whileReading(work: () => Promise<void>): Promise<void> {
    this.#readsUnderWay++;
    try {
      await work();
    } catch (error) {
      this.problem = t.importing.failed(errorText(error));
    }
    this.#readsUnderWay--;
  }

  async #refreshListing(): Promise<void> {
    if (this.listing) await this.read(this.#source);
  }

  async #parse(index: number): Promise<RecordFile> {
    const { engine, boardRules } = this.#options;
    const contents = await engine.readRecords(this.#bytes, {
      rules: this.rules || boardRules,
      rulesAreChosen: this.rules !== "",
      numbering: this.numbering || null,
      index,
    });
    if (contents.games.some((game) => game.needsNumbering)) this.offersNumbering = true;
    return contents;
  }

  #open(contents: RecordFile, index: number): void {
    const error = contents.games[index]?.error;
    if (error) this.problem = t.importing.failed(messageText(error));
    if (contents.record)
      this.#options.onOpen(contents.record, remarksOn(contents, this.#options.boardRulesTitle));
  }
}

function remarksOn({ notes, warnings, rulesAreAssumed }: RecordFile, assumedRules: string): string[] {
  const remarks = notes.map((note) => t.importing.note(messageText(note)));
  if (rulesAreAssumed) remarks.push(t.importing.assumed(assumedRules));
  const [firstWarning] = warnings;
  if (firstWarning) remarks.push(t.importing.warnings(messageText(firstWarning), warnings.length - 1));
  return remarks;
}
