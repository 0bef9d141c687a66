// The names of texts that had to leave their own: `WHY.HASH.NAME`.

import { hashOf } from "../platform/hash";

/** A text that is kept away from its own name. */
export interface SetAside {
  /** What it is stored under now. */
  keptAs: string;
  /** Where it belongs. */
  name: string;
  text: string;
}

/**
 * A damaged text could not be read. A displaced one was waiting for room when another tab changed what
 * was stored under its name.
 */
type Reason = "damaged" | "displaced";

const DISPLACED = /^displaced\.\w+\.(.+)$/;
/** A game or a study may have seemed damaged only because an older version did not know its rules. */
const DAMAGED_DOCUMENT = /^damaged\.\w+\.((?:game|study)\..+)$/;

/** It follows from the text, so that the same one is not set aside twice. */
export function nameAside(reason: Reason, name: string, text: string): string {
  return `${reason}.${hashOf(text)}.${name}`;
}

/** Where a text belongs, if it was set aside and may be brought back. */
export function nameToRecover(keptAs: string): string | undefined {
  const match = DISPLACED.exec(keptAs) ?? DAMAGED_DOCUMENT.exec(keptAs);
  return match?.[1];
}
