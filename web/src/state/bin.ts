// What has been deleted. It waits here as it was stored, so that it can be put back.

import * as v from "valibot";
import { randomId } from "../platform/random";
import { Time } from "./schemas";
import { type Persistence, type StoredCollection, textOf } from "./storage";
import type { TextStore } from "./text-store";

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
  readonly #texts: TextStore;
  readonly #items: StoredCollection<Deleted>;

  constructor(persistence: Persistence) {
    this.#texts = persistence.texts;
    this.#items = persistence.collection("bin", Deleted);
  }

  /** The most recently deleted first. */
  list(): Deleted[] {
    return this.#items.readAll().sort((first, second) => second.deleted - first.deleted);
  }

  /** Moves a stored value here. If there is no room, it stays where it is, and this gives null. */
  delete(name: string, title: string): Deleted | null {
    this.#discardOld();
    const item = this.#itemFor(name, title);
    const isMoved = this.#texts.replace(name, this.#items.nameOf(item.id), textOf(item));
    return isMoved ? item : null;
  }

  /** Keeps a stored value as it is now, before a part of it is deleted. Null if there is no room. */
  keepCopy(name: string, title: string): Deleted | null {
    this.#discardOld();
    const item = this.#itemFor(name, title);
    this.#items.item(item.id).write(item);
    // Where storage is blocked, everything is in memory, and the copy may as well be.
    const isAnythingStored = this.#texts.names().some((stored) => this.#texts.isStored(stored));
    if (!isAnythingStored || this.#texts.isStored(this.#items.nameOf(item.id))) return item;
    this.discard(item);
    return null;
  }

  discard({ id }: Deleted): void {
    this.#items.item(id).remove();
  }

  #itemFor(name: string, title: string): Deleted {
    return { id: randomId(), title, deleted: Date.now(), name, text: this.#texts.read(name) ?? "" };
  }

  /** It is done only when something is deleted, since looking must change nothing. */
  #discardOld(): void {
    for (const item of this.list()) {
      if (Date.now() - item.deleted > MILLISECONDS_IN_BIN) this.discard(item);
    }
  }
}
