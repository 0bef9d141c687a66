// Deleting a stored thing, and putting it back.

import { browser } from "../browser";
import { Bin, type Deleted } from "../state/bin";
import { dismiss, notify } from "../state/notices.svelte";
import { t } from "../text/later";
import { merge } from "./merge";

const bin = new Bin(browser.persistence);

export function deleteWithUndo(name: string, title: string): void {
  const deleted = bin.delete(name, title);
  if (!deleted) return;
  // Only the last deletion has a notice. The others are in the bin.
  dismiss(t.backup.deleted);
  notify(t.backup.deleted, { label: t.play.undo, run: () => putBack(deleted) });
  addEventListener("hashchange", () => dismiss(t.backup.deleted), { once: true });
}

export function putBack(deleted: Deleted): void {
  merge({ [deleted.name]: deleted.text }, browser);
  // If storage is full, the copy in the bin is the only one that will last.
  if (!browser.persistence.hasUnsaved) bin.discard(deleted);
}
