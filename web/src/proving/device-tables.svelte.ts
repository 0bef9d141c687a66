// Gives the engine its endgame tables. The small ones are downloaded when they are first needed, and the
// large ones when the player asks. The engine checks each file, and only then is it kept.

import type { EngineClient } from "../core/engine";
import { MessageError } from "../core/errors";
import { USUAL_RULES } from "../core/game";
import { throwIfAborted } from "../platform/abort";
import { type Bytes, type DownloadOptions, type TableFiles, tableAddress } from "./table-files";

// The server has these two numbers too, in `app_tables.rs`.
const SMALL_SEEDS = 12;
/** Only the usual rules have large tables. */
export const LARGE_SEEDS = 16;
/** The size of all their files, with the small ones'. */
export const LARGE_BYTES = 14_145_204;

/** `unkept` tables are in use, but could not be stored for another visit. */
export type LargeState = "unknown" | "absent" | "downloading" | "failed" | "kept" | "unkept";

/** No method rejects, since the engine can do without tables. */
export class DeviceTables {
  large: LargeState = $state("unknown");
  /** Of the large download, from 0 to 1. */
  progress = $state(0);
  /** By rule set, the folder of its tables, once the engine has named it. */
  #folders: Record<string, string | undefined> = $state({});
  /** By folder, whether the last download of its small tables failed. */
  #failures: Record<string, boolean | undefined> = $state({});
  #largeDownload = new AbortController();
  /** It settles once the latest large download has stopped writing. */
  #largeDownloadEnded: Promise<unknown> = Promise.resolve();
  /** By rule set, the preparations that are under way. */
  readonly #preparations = new Map<string, Promise<void>>();
  readonly #engine: EngineClient;
  readonly #files: TableFiles;

  constructor(engine: EngineClient, files: TableFiles) {
    this.#engine = engine;
    this.#files = files;
  }

  canHaveLarge(rules: string): boolean {
    return this.#folders[rules] === USUAL_RULES;
  }

  lacksSmall(rules: string): boolean {
    return this.#failures[this.#folders[rules] ?? ""] === true;
  }

  /** Gives the engine the tables that the device has already, and drops them if any is damaged. */
  async loadKept(rules: string): Promise<void> {
    try {
      const status = await this.#engine.tableStatus(rules);
      if (!status) return;
      const { folder, seeds } = status;
      this.#folders[rules] = folder;
      if (!(await this.#files.isKept(tableAddress(folder, seeds + 1)))) return;
      const isSound = await this.#handOver(folder, await this.#readKept(folder));
      if (isSound) return;
      await this.#remove(folder, 1);
      if (folder === USUAL_RULES && this.large === "kept") this.large = "absent";
    } catch {
      // The engine has failed, and whoever asks it next is told so.
    }
  }

  /** As `loadKept`, and then downloads the small tables if they are missing. */
  async prepare(rules: string): Promise<void> {
    const preparation = this.#preparations.get(rules) ?? this.#loadOrDownloadSmall(rules);
    this.#preparations.set(rules, preparation);
    await preparation;
    this.#preparations.delete(rules);
  }

  /** Finds out whether the large tables are kept, if that is not known yet. */
  async lookForLarge(): Promise<void> {
    const isKept = await this.#isLargeKept();
    if (this.large === "unknown") this.large = isKept ? "kept" : "absent";
  }

  /** Resolves to whether the engine now has them. */
  downloadLarge(): Promise<boolean> {
    this.#largeDownload = new AbortController();
    const isReady = this.#downloadLarge(this.#largeDownload);
    this.#largeDownloadEnded = isReady;
    return isReady;
  }

  /** Stops their download, or gives up their room. The engine may use them until the visit ends. */
  async removeLarge(): Promise<void> {
    this.#largeDownload.abort();
    await this.#largeDownloadEnded;
    await this.#remove(USUAL_RULES, SMALL_SEEDS + 1);
    this.large = "absent";
  }

  async #downloadLarge(download: AbortController): Promise<boolean> {
    const { signal } = download;
    this.large = "downloading";
    this.progress = 0;
    const onProgress = (bytes: number): void => {
      this.progress = Math.min(1, this.progress + bytes / LARGE_BYTES);
    };
    try {
      await this.loadKept(USUAL_RULES);
      await this.#download(USUAL_RULES, LARGE_SEEDS, { signal, onProgress });
      const isKept = await this.#isLargeKept();
      throwIfAborted(signal);
      this.large = isKept ? "kept" : "unkept";
      return true;
    } catch {
      if (!signal.aborted) this.large = "failed";
      // The other files may still be on their way.
      download.abort();
      return false;
    }
  }

  async #isLargeKept(): Promise<boolean> {
    const areKept = addressesOf(USUAL_RULES, LARGE_SEEDS).map((address) => this.#files.isKept(address));
    return !(await Promise.all(areKept)).includes(false);
  }

  async #loadOrDownloadSmall(rules: string): Promise<void> {
    await this.loadKept(rules);
    const status = await this.#engine.tableStatus(rules).catch(() => null);
    if (!status || status.seeds >= SMALL_SEEDS) return;
    try {
      await this.#download(status.folder, SMALL_SEEDS, {});
    } catch {
      this.#failures[status.folder] = true;
    }
  }

  /** Gets the tables up to so many seeds. If any arrives damaged, those that are not kept are asked for once more. */
  async #download(folder: string, mostSeeds: number, options: DownloadOptions): Promise<void> {
    const addresses = addressesOf(folder, mostSeeds);
    for (const isRetry of [false, true]) {
      const reads = addresses.map((address) => this.#readOrDownload(address, { ...options, isRetry }));
      const files = await Promise.all(reads);
      if (!(await this.#handOver(folder, files))) continue;
      this.#failures[folder] = false;
      for (const [index, file] of files.entries()) {
        await this.#files.keep(tableAddress(folder, index + 1), file);
      }
      return;
    }
    throw new Error("a table arrived damaged twice");
  }

  async #readOrDownload(address: string, options: DownloadOptions): Promise<Bytes> {
    const kept = await this.#files.read(address);
    if (!kept) return this.#files.download(address, options);
    options.onProgress?.(kept.length);
    return kept;
  }

  /** A table is of no use without all the smaller ones, so this stops at the first that is missing. */
  async #readKept(folder: string): Promise<Bytes[]> {
    const files: Bytes[] = [];
    while (files.length < LARGE_SEEDS) {
      const file = await this.#files.read(tableAddress(folder, files.length + 1));
      if (!file) break;
      files.push(file);
    }
    return files;
  }

  /** Resolves to whether the engine found them sound. */
  async #handOver(folder: string, files: Bytes[]): Promise<boolean> {
    try {
      await this.#engine.setTables(folder, files);
    } catch (error) {
      if (error instanceof MessageError && error.reason.id === "page.damaged_table") return false;
      throw error;
    }
    // The engine holds one folder's tables at a time.
    if (folder !== USUAL_RULES && this.large === "unkept") this.large = "absent";
    return true;
  }

  async #remove(folder: string, leastSeeds: number): Promise<void> {
    for (let seeds = LARGE_SEEDS; seeds >= leastSeeds; seeds--) {
      await this.#files.remove(tableAddress(folder, seeds));
    }
  }
}

/** From one seed up. */
function addressesOf(folder: string, mostSeeds: number): string[] {
  return Array.from({ length: mostSeeds }, (_, index) => tableAddress(folder, index + 1));
}
