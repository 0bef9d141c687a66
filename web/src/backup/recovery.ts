// Brings back what is kept under a name that is not its own: in the bin, or as a conflict copy.

import type { Stores } from "../environment";
import { Bin, type Deleted } from "../state/bin";
import { originalOfConflict } from "../state/set-aside";
import { merge } from "./merge";

/** Adds it to whatever has its name now. Unless it adds something, it stays in the bin. */
export function putBack(deleted: Deleted, stores: Stores): "added" | "alreadyHere" | "unreadable" {
  const { unreadable, addsAnything } = merge({ [deleted.name]: deleted.text }, stores);
  if (unreadable > 0) return "unreadable";
  // Keep it in the bin: it may be the copy for a change that another tab has yet to store.
  if (!addsAnything) return "alreadyHere";
  new Bin(stores.persistence).retire(deleted);
  return "added";
}

/** Says whether a game or a study came back. */
export function recoverConflicts(stores: Stores): boolean {
  const { texts } = stores.persistence;
  let hasRecoveredWork = false;
  for (const [name, text] of Object.entries(texts.readAll())) {
    const original = originalOfConflict(name);
    if (original === undefined) continue;
    const { games, studies, unreadable, addsAnything } = merge({ [original]: text }, stores);
    if (unreadable === 0) texts.retire(name);
    if (addsAnything && games + studies > 0) hasRecoveredWork = true;
  }
  return hasRecoveredWork;
}
