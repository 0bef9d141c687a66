// Gives the engine its endgame tables. The small ones are downloaded when they are first needed, and the
// large ones when the player asks. The engine checks each file, and only then is it kept.

import type { EngineClient } from "../core/engine";
import { MessageError } from "../core/errors";
import { USUAL_RULES } from "../core/game";
import { type Bytes, type DownloadOptions, type TableFiles, tableAddress } from "./table-files";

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
  /** Whether the last download of small tables failed. */
  lacksSmall = $state(false);
  #largeDownload = new AbortController();
  /** By rule set, the preparations that are under way. */
  readonly #preparations = new Map<string, Promise<void>>();
  readonly #engine: EngineClient;
  readonly #files: TableFiles;

  constructor(engine: EngineClient, files: TableFiles) {
    this.#engine = engine;
    this.#files = files;
  }

  /** Gives the engine the tables that the device has already. */
  async loadKept(rules: string): Promise<void> {
    try {
      const status = await this.#engine.tableStatus(rules);
      if (!status || !(await this.#files.isKept(tableAddress(status.folder, status.seeds + 1)))) return;
      const files = await this.#readKept(status.folder);
      if (files.length > status.seeds) await this.#handOver(status.folder, files);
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
  async downloadLarge(): Promise<boolean> {
    const download = new AbortController();
    this.#largeDownload = download;
    this.large = "downloading";
    this.progress = 0;
    const onProgress = (bytes: number): void => {
      this.progress = Math.min(1, this.progress + bytes / LARGE_BYTES);
    };
    try {
      await this.#download(USUAL_RULES, LARGE_SEEDS, { signal: download.signal, onProgress });
    } catch {
      if (!download.signal.aborted) this.large = "failed";
      // The other files may still be on their way.
      download.abort();
      return false;
    }
    this.large = (await this.#isLargeKept()) ? "kept" : "unkept";
    return true;
  }

  /** Stops their download, or gives up their room. The engine may use them until the visit ends. */
  async removeLarge(): Promise<void> {
    this.#largeDownload.abort();
    await this.#remove(USUAL_RULES, SMALL_SEEDS + 1);
  }

  #isLargeKept(): Promise<boolean> {
    return this.#files.isKept(tableAddress(USUAL_RULES, LARGE_SEEDS));
  }

  async #loadOrDownloadSmall(rules: string): Promise<void> {
    await this.loadKept(rules);
    try {
      const status = await this.#engine.tableStatus(rules);
      if (status && status.seeds < SMALL_SEEDS) await this.#download(status.folder, SMALL_SEEDS, {});
      this.lacksSmall = false;
    } catch {
      this.lacksSmall = true;
    }
  }

  /** Gets the tables up to so many seeds. If any arrives damaged, all are asked for once more. */
  async #download(folder: string, mostSeeds: number, options: DownloadOptions): Promise<void> {
    const addresses = Array.from({ length: mostSeeds }, (_, index) => tableAddress(folder, index + 1));
    for (const isRetry of [false, true]) {
      const reads = addresses.map((address) => this.#readOrDownload(address, { ...options, isRetry }));
      const files = await Promise.all(reads);
      if (!(await this.#handOver(folder, files))) continue;
      for (const [index, file] of files.entries()) {
        options.signal?.throwIfAborted();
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

  /** Resolves to whether the engine found them sound. If it did not, those that were kept are removed. */
  async #handOver(folder: string, files: Bytes[]): Promise<boolean> {
    try {
      await this.#engine.setTables(folder, files);
      return true;
    } catch (error) {
      const isDamaged = error instanceof MessageError && error.reason.id === "page.damaged_table";
      if (!isDamaged) throw error;
      await this.#remove(folder, 1);
      return false;
    }
  }

  async #remove(folder: string, leastSeeds: number): Promise<void> {
    for (let seeds = LARGE_SEEDS; seeds >= leastSeeds; seeds--) {
      await this.#files.remove(tableAddress(folder, seeds));
    }
    const isDownloading = this.large === "downloading" && !this.#largeDownload.signal.aborted;
    if (folder === USUAL_RULES && !isDownloading) this.large = "absent";
  }
}
