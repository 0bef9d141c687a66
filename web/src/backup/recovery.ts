// Brings back what is kept under a name that is not its own: in the bin, or as a conflict copy.

import type { Stores } from "../environment";
import type { KeptText } from "../state/bin";
import { originalOfConflict } from "../state/set-aside";
import { merge } from "./merge";

/** Adds it to whatever has its name now, and removes it from where it was kept, unless it is unreadable. */
export function bringBack({ storedName, originalName, text }: KeptText, stores: Stores): void {
  const { unreadable } = merge({ [originalName]: text }, stores);
  if (unreadable === 0) stores.persistence.texts.retire(storedName);
}

export function recoverConflicts(stores: Stores): void {
  for (const [storedName, text] of Object.entries(stores.persistence.texts.readAll())) {
    const originalName = originalOfConflict(storedName);
    if (originalName !== undefined) bringBack({ storedName, originalName, text }, stores);
  }
}
