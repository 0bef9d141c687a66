// Versioned, validated values in the browser's storage.
//
// Each is stored as `{"version": 1, "data": …}`. Nothing that a player made is lost silently: a damaged
// value is moved to a key of its own, one from a newer version is never overwritten, and what cannot be
// written lives in memory until the page closes.

import * as v from "valibot";

const PREFIX = "ayoayo.";
const VERSION = 1;

export type StorageProblem = "full" | "blocked" | "damaged" | "newer";

export interface StorageBackend {
  /** It may throw, as `localStorage` does where it is blocked. */
  open(): Storage;
  /** Calls back when another tab changes a key. Returns how to stop. */
  watch(key: string, onChange: () => void): () => void;
  report(problem: StorageProblem): void;
}

export interface StoredValue<T> {
  /** Null if it is missing or cannot be used. */
  read(): T | null;
  write(data: T): void;
  remove(): void;
  /** Calls back when another tab changes it. Returns how to stop. */
  watch(onChange: () => void): () => void;
}

/** Many values of one kind, each under its own key, so that damage to one spares the rest. */
export interface StoredCollection<T> {
  item(id: string): StoredValue<T>;
  readAll(): T[];
}

type Schema<T> = v.GenericSchema<unknown, T>;

export class Persistence {
  readonly #backend: StorageBackend;
  /** The text of each key that could not be written. */
  readonly #unsaved = new Map<string, string>();

  constructor(backend: StorageBackend) {
    this.#backend = backend;
  }

  value<T>(name: string, schema: Schema<T>): StoredValue<T> {
    const key = PREFIX + name;
    return {
      read: () => this.#read(key, schema),
      write: (data) => this.#write(key, data),
      remove: () => this.#remove(key),
      watch: (onChange) => this.#backend.watch(key, onChange),
    };
  }

  collection<T>(kind: string, schema: Schema<T>): StoredCollection<T> {
    return {
      item: (id) => this.value(`${kind}.${id}`, schema),
      readAll: () => this.#readAll(`${PREFIX}${kind}.`, schema),
    };
  }

  #read<T>(key: string, schema: Schema<T>): T | null {
    const text = this.#unsaved.get(key) ?? this.#storedText(key);
    if (text === null) return null;
    if (isFromNewerVersion(text)) {
      this.#backend.report("newer");
      return null;
    }

    const { version, data } = parseEnvelope(text);
    const parsed = v.safeParse(schema, data);
    if (version === VERSION && parsed.success) return parsed.output;
    this.#backend.report("damaged");
    this.#setAside(key, text);
    return null;
  }

  #readAll<T>(keyPrefix: string, schema: Schema<T>): T[] {
    const storedKeys = this.#withStorage((storage) => Object.keys(storage)) ?? [];
    const values: T[] = [];
    for (const key of new Set([...storedKeys, ...this.#unsaved.keys()])) {
      if (!key.startsWith(keyPrefix)) continue;
      const value = this.#read(key, schema);
      if (value !== null) values.push(value);
    }
    return values;
  }

  #write(key: string, data: unknown): void {
    const text = JSON.stringify({ version: VERSION, data });
    this.#unsaved.set(key, text);
    const replaced = this.#storedText(key);
    if (replaced !== null && isFromNewerVersion(replaced)) return;
    this.#withStorage((storage) => {
      storage.setItem(key, text);
      this.#unsaved.delete(key);
    });
  }

  #remove(key: string): void {
    this.#unsaved.delete(key);
    this.#withStorage((storage) => storage.removeItem(key));
  }

  #setAside(key: string, text: string): void {
    this.#withStorage((storage) => {
      storage.setItem(`${PREFIX}damaged.${Date.now()}.${key}`, text);
      storage.removeItem(key);
    });
  }

  #storedText(key: string): string | null {
    return this.#withStorage((storage) => storage.getItem(key));
  }

  /** If storage fails, this reports it and gives null. */
  #withStorage<T>(use: (storage: Storage) => T): T | null {
    try {
      return use(this.#backend.open());
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#backend.report(isFull ? "full" : "blocked");
      return null;
    }
  }
}

/** Text that is not a JSON object has neither field. */
function parseEnvelope(text: string): { version?: unknown; data?: unknown } {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

function isFromNewerVersion(text: string): boolean {
  return Number(parseEnvelope(text).version) > VERSION;
}
