// Where the files of endgame tables come from, and where the device keeps them.

import { fetchBytes } from "../core/fetch-bytes";
import { throwIfAborted } from "../platform/abort";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface DownloadOptions {
  /** Passes over the browser's own cache, which may hold a damaged copy. */
  isRetry?: boolean;
  signal?: AbortSignal;
  /** Hears the size of each part that arrives. */
  onProgress?(bytes: number): void;
}

/** Only `download` ever rejects. A file that cannot be kept lasts for the visit. */
export interface TableFiles {
  download(address: string, options: DownloadOptions): Promise<Bytes>;
  isKept(address: string): Promise<boolean>;
  read(address: string): Promise<Bytes | null>;
  keep(address: string, file: Bytes): Promise<void>;
  remove(address: string): Promise<void>;
}

/** Its number is the version of the tables' format. An update of the app leaves this cache alone. */
const CACHE_NAME = "ayoayo-tables-1";
/** In milliseconds. A download that brings nothing for this long has stalled. */
const LONGEST_SILENCE = 30_000;

export function tableAddress(folder: string, seeds: number): string {
  return `tables/${folder}/${String(seeds).padStart(2, "0")}.ayot`;
}

export const browserTableFiles: TableFiles = {
  download,
  isKept: (address) => withCache(false, async (cache) => (await cache.match(address)) !== undefined),
  read: (address) =>
    withCache(null, async (cache) => {
      const response = await cache.match(address);
      return response ? new Uint8Array(await response.arrayBuffer()) : null;
    }),
  keep: (address, file) => withCache(undefined, (cache) => cache.put(address, new Response(file))),
  remove: (address) =>
    withCache(undefined, async (cache) => {
      await cache.delete(address);
    }),
};

/** A page on plain HTTP has no cache, and any other's may be blocked or full. */
async function withCache<T>(ifUnusable: T, use: (cache: Cache) => Promise<T>): Promise<T> {
  try {
    return await use(await caches.open(CACHE_NAME));
  } catch {
    return ifUnusable;
  }
}

async function download(address: string, { isRetry, signal, onProgress }: DownloadOptions): Promise<Bytes> {
  throwIfAborted(signal);
  const request = new AbortController();
  const abort = (): void => request.abort();
  signal?.addEventListener("abort", abort);
  let stall = setTimeout(abort, LONGEST_SILENCE);

  function noteProgress(bytes: number): void {
    clearTimeout(stall);
    stall = setTimeout(abort, LONGEST_SILENCE);
    onProgress?.(bytes);
  }

  try {
    const cache = isRetry ? "reload" : "default";
    return await fetchBytes(address, noteProgress, { cache, signal: request.signal });
  } finally {
    clearTimeout(stall);
    signal?.removeEventListener("abort", abort);
  }
}
