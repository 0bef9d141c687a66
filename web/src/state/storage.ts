// Versioned, validated values in the browser's storage.
//
// Each is stored as `{"version": 1, "data": …}`. Nothing that a player made is lost silently: a damaged
// value is moved to a name of its own, and one from a newer version is never overwritten.
//
// Other tabs share the storage, so a change is made to what is stored now, and never to an older copy.

import * as v from "valibot";
import type { StorageBackend } from "./raw-storage";
import { nameAside } from "./set-aside";
import { TextStore } from "./text-store";

const VERSION = 1;

/** The message of a check whose failure is put down to a newer version, such as unknown rules. */
export const NEEDS_NEWER_VERSION = "needs a newer version";

export interface StoredValue<T> {
  /** Null if it is missing or cannot be used. While it is unchanged, each read gives the same object. */
  read(): T | null;
  write(data: T): void;
  /** Changes what is stored now, and returns the result. Returning the same object writes nothing. */
  update(change: (stored: T | null) => T): T;
  remove(): void;
}

/** Many values of one kind, each under its own name, so that damage to one spares the rest. */
export interface StoredCollection<T> {
  item(id: string): StoredValue<T>;
  /** What an item is stored under. */
  nameOf(id: string): string;
  readAll(): T[];
}

export type Schema<T> = v.GenericSchema<unknown, T>;

export function textOf(data: unknown): string {
  return JSON.stringify({ version: VERSION, data });
}

export class Persistence {
  /** The values as they are stored, unchecked. */
  readonly texts: TextStore;
  readonly #backend: StorageBackend;
  /** Checking a value may replay a whole game, so the last one of each name is remembered. */
  readonly #checked = new Map<string, { text: string; data: unknown }>();
  /** The texts that were found to need a newer version, though their envelope is this one's. */
  readonly #newer = new Set<string>();

  constructor(backend: StorageBackend) {
    this.texts = new TextStore(backend, (stored) => this.#isNewer(stored));
    this.#backend = backend;
  }

  /** A name always has the same schema. */
  value<T>(name: string, schema: Schema<T>): StoredValue<T> {
    const read = (): T | null => this.#read(name, schema);
    const write = (data: T): void => {
      const text = textOf(data);
      this.#checked.set(name, { text, data });
      this.texts.write(name, text);
    };
    const update = (change: (stored: T | null) => T): T => {
      const stored = read();
      const changed = change(stored);
      if (changed !== stored) write(changed);
      return changed;
    };
    return { read, write, update, remove: () => this.texts.remove(name) };
  }

  /** An item that has an `id` is damaged unless it is stored under that one. */
  collection<T>(kind: string, schema: Schema<T>): StoredCollection<T> {
    const nameOf = (id: string): string => `${kind}.${id}`;
    const item = (id: string): StoredValue<T> => {
      const isInItsPlace = v.check((data: T) => !hasOtherId(data, id));
      return this.value(nameOf(id), v.pipe(schema, isInItsPlace));
    };
    const readAll = (): T[] => {
      const prefix = nameOf("");
      const names = this.texts.names().filter((name) => name.startsWith(prefix));
      return names.map((name) => item(name.slice(prefix.length)).read()).filter((data) => data !== null);
    };
    return { item, nameOf, readAll };
  }

  /** Calls back when another tab may have changed anything. Returns how to stop. */
  watchOtherTabs(onChange: () => void): () => void {
    return this.#backend.watch(onChange);
  }

  #read<T>(name: string, schema: Schema<T>): T | null {
    const text = this.texts.read(name);
    if (text === null) return null;
    const checked = this.#checked.get(name);
    if (checked?.text === text) return checked.data as T | null;

    const { version, data } = parseEnvelope(text);
    const parsed = version === VERSION ? v.safeParse(schema, data) : null;
    // A failure is remembered too, so that it is dealt with once and not at every read.
    this.#checked.set(name, { text, data: parsed?.success ? parsed.output : null });
    if (parsed?.success) return parsed.output;

    if (parsed?.issues.some(({ message }) => message === NEEDS_NEWER_VERSION)) this.#newer.add(text);
    if (this.#isNewer(text)) this.#backend.report("newer");
    else this.#setAsideDamaged(name, text);
    return null;
  }

  #isNewer(text: string): boolean {
    return Number(parseEnvelope(text).version) > VERSION || this.#newer.has(text);
  }

  #setAsideDamaged(name: string, text: string): void {
    this.#backend.report("damaged");
    const aside = nameAside("damaged", name, text);
    const isMoved = this.texts.replace(name, aside, text);
    if (!isMoved) this.texts.writeSafetyCopy(name, aside, text);
  }
}

function hasOtherId(data: unknown, id: string): boolean {
  const ownId: unknown = Object(data).id ?? id;
  return ownId !== id;
}

/** Text that is not a JSON object has neither field. */
function parseEnvelope(text: string): { version?: unknown; data?: unknown } {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}
