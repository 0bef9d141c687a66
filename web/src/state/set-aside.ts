// The names under which texts are set aside: `REASON.HASH.NAME`.

import { hashOf } from "../platform/hash";

/** A damaged text could not be read. A conflict copy is one that lost its name before it was stored. */
type Reason = "damaged" | "conflict";

const CONFLICT_COPY = /^conflict\.\w+\.(.+)$/;

/** It follows from the text, so that the same one is not set aside twice. */
export function nameAside(reason: Reason, originalName: string, text: string): string {
  return `${reason}.${hashOf(text)}.${originalName}`;
}

/** Undefined unless the name is that of a conflict copy. */
export function originalOfConflict(storedName: string): string | undefined {
  return CONFLICT_COPY.exec(storedName)?.[1];
}
