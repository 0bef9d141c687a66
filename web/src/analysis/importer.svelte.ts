// Reads pasted text or a file with the library's own reader. A lone game opens, and several are listed.

import { asCharacters } from "../core/wasm";
import type { Contents, Sheet } from "../core/wire";
import type { Think } from "../environment";
import { errorText, t } from "../text";

const MOST_MEGABYTES = 16;
const MEGABYTE = 2 ** 20;

export interface ImporterOptions {
  think: Think;
  /** For games that name no rules, unless the player chooses others. */
  boardRules: string;
  /** The remarks are sentences on what had to be worked out, or was left out. */
  onOpen(record: Sheet, remarks: string[]): void;
}

export class Importer {
  /** Each is empty until the player chooses. */
  rules = $state("");
  numbering = $state("");
  /** Whether a text has needed its numbering chosen. Few do, so the choice is not offered before. */
  offersNumbering = $state(false);
  problem = $state("");
  /** The games to choose from, if the source has several. */
  listing: Contents | null = $state.raw(null);
  #source: Blob | undefined;
  #bytes = "";
  readonly #options: ImporterOptions;

  constructor(options: ImporterOptions) {
    this.#options = options;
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

    try {
      this.#bytes = asCharacters(new Uint8Array(await source.arrayBuffer()));
      const contents = await this.#parse(0);
      if (contents.games.length > 1) this.listing = contents;
      else this.#open(contents, 0);
    } catch (error) {
      this.problem = t.importing.failed(errorText(error));
    }
  }

  async openListed(index: number): Promise<void> {
    try {
      this.#open(await this.#parse(index), index);
    } catch (error) {
      this.problem = t.importing.failed(errorText(error));
    }
  }

  async chooseRules(rules: string): Promise<void> {
    this.rules = rules;
    await this.#refreshListing();
  }

  async chooseNumbering(numbering: string): Promise<void> {
    this.numbering = numbering;
    await this.#refreshListing();
  }

  async #refreshListing(): Promise<void> {
    if (this.listing) await this.read(this.#source);
  }

  async #parse(index: number): Promise<Contents> {
    const { think, boardRules } = this.#options;
    const contents = await think("read", {
      bytes: this.#bytes,
      rules: this.rules || boardRules,
      rulesAreChosen: this.rules !== "",
      numbering: this.numbering || null,
      index,
    });
    if (contents.games.some((game) => game.needsNumbering)) this.offersNumbering = true;
    return contents;
  }

  #open(contents: Contents, index: number): void {
    if (contents.sheet) this.#options.onOpen(contents.sheet, remarksOn(contents));
    else this.problem = t.importing.failed(t.fromLibrary(contents.games[index]?.error ?? ""));
  }
}

function remarksOn({ notes, warnings }: Contents): string[] {
  const remarks = notes.map((note) => t.importing.note(t.fromLibrary(note)));
  const [firstWarning] = warnings;
  if (firstWarning) remarks.push(t.importing.warnings(t.fromLibrary(firstWarning), warnings.length - 1));
  return remarks;
}
