// What a person makes: games and studies. Each has an id and a key of its own, so making or opening one
// never replaces another.

import * as v from "valibot";
import type { Persistence, Schema, StoredCollection, StoredValue } from "./storage";

export interface StoredDocument {
  /** Random hexadecimal digits. */
  id: string;
  /** When it was last saved, in milliseconds since 1970. */
  changed: number;
}

export class Documents<T extends StoredDocument> {
  readonly #collection: StoredCollection<T>;
  readonly #latestId: StoredValue<string>;

  constructor(persistence: Persistence, kind: string, schema: Schema<T>) {
    this.#collection = persistence.collection(kind, schema);
    this.#latestId = persistence.value(`latest-${kind}`, v.string());
  }

  item(id: string): StoredValue<T> {
    return this.#collection.item(id);
  }

  /** What one is stored under. */
  nameOf(id: string): string {
    return this.#collection.nameOf(id);
  }

  /** The most recently changed first. */
  list(): T[] {
    return this.#collection.readAll().sort((first, second) => second.changed - first.changed);
  }

  /** The one that was worked on last, which its page opens on. */
  latest(): T | null {
    const id = this.#latestId.read();
    // There may have been no room to store which it is.
    if (id === null) return this.list()[0] ?? null;
    return this.item(id).read();
  }

  makeLatest(id: string): void {
    this.#latestId.update(() => id);
  }

  /** Returns it as it was saved. */
  save(document: T): T {
    const saved = { ...document, changed: Date.now() };
    this.item(saved.id).write(saved);
    this.makeLatest(saved.id);
    return saved;
  }
}
