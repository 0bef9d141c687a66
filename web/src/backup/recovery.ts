// Brings back what is kept away from its own name: in the bin, or set aside.

import type { Stores } from "../environment";
import { nameToRecover, type SetAside } from "../state/set-aside";
import { merge } from "./merge";

/** Adds it to whatever the device has under that name now. */
export function bringBack({ keptAs, name, text }: SetAside, stores: Stores): void {
  const { texts } = stores.persistence;
  const { unreadable } = merge({ [name]: text }, stores);
  // If storage is full, the text that was kept may be the only one that will last.
  if (unreadable === 0 && !texts.hasUnsaved) texts.remove(keptAs);
}

/** What is still unreadable stays where it is. */
export function recoverSetAside(stores: Stores): void {
  for (const [keptAs, text] of Object.entries(stores.persistence.texts.readAll())) {
    const name = nameToRecover(keptAs);
    if (name !== undefined) bringBack({ keptAs, name, text }, stores);
  }
}
