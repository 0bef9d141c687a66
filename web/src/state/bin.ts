// What has been deleted. It waits here as it was stored, so that it can be put back.

import * as v from "valibot";
import { randomId } from "../platform/random";
import { Time } from "./schemas";
import type { Persistence, StoredCollection } from "./storage";

export const DAYS_IN_BIN = 30;
const MILLISECONDS_IN_BIN = DAYS_IN_BIN * 24 * 60 * 60 * 1000;

const Deleted = v.object({
  id: v.string(),
  /** What a person would know it by. */
  title: v.string(),
  deleted: Time,
  /** What it was stored under. */
  name: v.string(),
  text: v.string(),
});

export type Deleted = v.InferOutput<typeof Deleted>;

export class Bin {
  readonly #persistence: Persistence;
  readonly #items: StoredCollection<Deleted>;

  constructor(persistence: Persistence) {
    this.#persistence = persistence;
    this.#items = persistence.collection("bin", Deleted);
  }

  /** The most recently deleted first. */
  list(): Deleted[] {
    return this.#items.readAll().sort((first, second) => second.deleted - first.deleted);
  }

  /** Moves a stored value here. Null if there is none of that name. */
  delete(name: string, title: string): Deleted | null {
    const text = this.#persistence.readText(name);
    if (text === null) return null;
    // Removing it first makes room, in case storage is full.
    this.#persistence.remove(name);
    return this.#add(name, text, title);
  }

  /** Keeps a stored value as it is now, before a part of it is deleted. Null if there is none. */
  keepCopy(name: string, title: string): Deleted | null {
    const text = this.#persistence.readText(name);
    return text === null ? null : this.#add(name, text, title);
  }

  discard({ id }: Deleted): void {
    this.#items.item(id).remove();
  }

  #add(name: string, text: string, title: string): Deleted {
    const now = Date.now();
    // Old ones go only now, since looking must change nothing.
    for (const old of this.list()) {
      if (now - old.deleted > MILLISECONDS_IN_BIN) this.discard(old);
    }
    const item = { id: randomId(), title, deleted: now, name, text };
    this.#items.item(item.id).write(item);
    return item;
  }
}
