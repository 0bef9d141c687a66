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
    const item = newItem(name, this.#texts.read(name) ?? "", title);
    const isMoved = this.#texts.replace(name, this.#items.nameOf(item.id), textOf(item));
    return isMoved ? item : null;
  }

  /**
   * Keeps a value as it was before a part of it is deleted. While there is no room for the copy, what is
   * stored under `name` stays as it is, and changes to it live in memory.
   */
  keepCopy(name: string, data: unknown, title: string): Deleted {
    this.#discardOld();
    const item = newItem(name, textOf(data), title);
    this.#texts.writeSafetyCopy(name, this.#items.nameOf(item.id), textOf(item));
    return item;
  }

  discard({ id }: Deleted): void {
    this.#items.item(id).remove();
  }

  /** Discards an item whose contents are back in use, as soon as those are safely stored. */
  retire({ id }: Deleted): void {
    this.#texts.retire(this.#items.nameOf(id));
  }

  /** For a copy whose change has been undone. If it was never stored, nor was that change. */
  cancelCopy(copy: Deleted): void {
    if (this.#texts.isStored(this.#items.nameOf(copy.id))) this.retire(copy);
    else this.discard(copy);
  }

  /** Whether it has an earlier version of what is stored under a name. */
  hasCopyOf(name: string): boolean {
    return this.list().some((item) => item.name === name);
  }

  /** It is done only when something is deleted, since looking must change nothing. */
  #discardOld(): void {
    for (const item of this.list()) {
      if (Date.now() - item.deleted > MILLISECONDS_IN_BIN) this.discard(item);
    }
  }
}

function newItem(name: string, text: string, title: string): Deleted {
  return { id: randomId(), title, deleted: Date.now(), name, text };
}
