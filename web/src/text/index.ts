// The catalogue that the app is using.

import { messageOf } from "../core/wasm";
import { en } from "./en";

/** A translation is another file of this type. */
export type Catalogue = typeof en;

export const t: Catalogue = en;

/** What was thrown, in the player's language. */
export function errorText(error: unknown): string {
  return t.fromLibrary(messageOf(error));
}
