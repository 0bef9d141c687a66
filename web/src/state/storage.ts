// Versioned, validated values in the browser's storage.
//
// Each is stored as `{"version": 1, "data": …}`. Nothing that a player made is lost silently: a damaged
// value is moved to a key of its own, one from a newer version is never overwritten, and what cannot be
// written lives in memory until the page closes.
//
// Other tabs share the storage, so a change is made to what is stored now, and never to an older copy.

import * as v from "valibot";

const PREFIX = "ayoayo.";
const VERSION = 1;

export type StorageProblem = "full" | "blocked" | "damaged" | "newer";

/** Its keys are its own properties. */
export type TextStorage = Pick<Storage, "getItem" | "setItem" | "removeItem">;

export interface StorageBackend {
  /** It may throw, as `localStorage` does where it is blocked. */
  open(): TextStorage;
  /** Calls back with each key that another tab changes, or null if it clears all. Returns how to stop. */
  watch(onChange: (key: string | null) => void): () => void;
  report(problem: StorageProblem): void;
}

export interface StoredValue<T> {
  /** Null if it is missing or cannot be used. While it is unchanged, each read gives the same object. */
  read(): T | null;
  write(data: T): void;
  /** Changes what is stored now, and returns the result. Returning the same object writes nothing. */
  update(change: (stored: T | null) => T): T;
  remove(): void;
  /** Calls back when another tab changes it. Returns how to stop. */
  watch(onChange: () => void): () => void;
}

/** Many values of one kind, each under its own key, so that damage to one spares the rest. */
export interface StoredCollection<T> {
  item(id: string): StoredValue<T>;
  readAll(): T[];
}

export type Schema<T> = v.GenericSchema<unknown, T>;

export class Persistence {
  readonly #backend: StorageBackend;
  /** The text of each name that could not be written. */
  readonly #unsaved = new Map<string, string>();
  readonly #listeners = new Set<() => void>();

  constructor(backend: StorageBackend) {
    this.#backend = backend;
  }

  /** Whether anything lives only in memory. */
  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  value<T>(name: string, schema: Schema<T>): StoredValue<T> {
    // Checking a value may replay a whole game, so the last one is remembered.
    let known: { text: string; data: T | null } | null = null;

    const read = (): T | null => {
      const text = this.readText(name);
      if (text === null) return null;
      if (text !== known?.text) known = { text, data: this.#parse(name, text, schema) };
      return known.data;
    };
    const write = (data: T): void => {
      known = { text: JSON.stringify({ version: VERSION, data }), data };
      this.writeText(name, known.text);
    };
    const update = (change: (stored: T | null) => T): T => {
      const stored = read();
      const changed = change(stored);
      if (changed !== stored) write(changed);
      return changed;
    };
    const watch = (onChange: () => void): (() => void) =>
      this.#backend.watch((key) => {
        if (key === null || key === PREFIX + name) onChange();
      });
    return { read, write, update, watch, remove: () => this.remove(name) };
  }

  collection<T>(kind: string, schema: Schema<T>): StoredCollection<T> {
    return {
      item: (id) => this.value(`${kind}.${id}`, schema),
      readAll: () =>
        this.names()
          .filter((name) => name.startsWith(`${kind}.`))
          .map((name) => this.value(name, schema).read())
          .filter((data) => data !== null),
    };
  }

  /** Calls back at every change by another tab. Returns how to stop. */
  watchOtherTabs(onChange: () => void): () => void {
    return this.#backend.watch(onChange);
  }

  /** Calls back at every change, by this tab or another. Returns how to stop. */
  watchAll(onChange: () => void): () => void {
    const unwatchOtherTabs = this.watchOtherTabs(onChange);
    this.#listeners.add(onChange);
    return () => {
      unwatchOtherTabs();
      this.#listeners.delete(onChange);
    };
  }

  /** Of everything that the app has stored. */
  names(): string[] {
    const keys = this.#withStorage((storage) => Object.keys(storage)) ?? [];
    const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...this.#unsaved.keys()])];
  }

  /** A value as it is stored, unchecked. */
  readText(name: string): string | null {
    return this.#unsaved.get(name) ?? this.#storedText(name);
  }

  writeText(name: string, text: string): void {
    this.#unsaved.set(name, text);
    const replaced = this.#storedText(name);
    if (replaced === null || !isFromNewerVersion(replaced)) {
      this.#withStorage((storage) => {
        storage.setItem(PREFIX + name, text);
        this.#unsaved.delete(name);
      });
    }
    this.#announceChange();
  }

  remove(name: string): void {
    this.#unsaved.delete(name);
    this.#withStorage((storage) => storage.removeItem(PREFIX + name));
    this.#announceChange();
  }

  #parse<T>(name: string, text: string, schema: Schema<T>): T | null {
    if (isFromNewerVersion(text)) {
      this.#backend.report("newer");
      return null;
    }

    const { version, data } = parseEnvelope(text);
    const parsed = v.safeParse(schema, data);
    if (version === VERSION && parsed.success) return parsed.output;
    this.#backend.report("damaged");
    this.#setAside(PREFIX + name, text);
    return null;
  }

  #setAside(key: string, text: string): void {
    this.#withStorage((storage) => {
      storage.setItem(`${PREFIX}damaged.${Date.now()}.${key}`, text);
      storage.removeItem(key);
    });
  }

  #storedText(name: string): string | null {
    return this.#withStorage((storage) => storage.getItem(PREFIX + name));
  }

  #announceChange(): void {
    for (const listener of this.#listeners) listener();
  }

  /** If storage fails, this reports it and gives null. */
  #withStorage<T>(use: (storage: TextStorage) => T): T | null {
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
