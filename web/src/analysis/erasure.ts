// Tells the loss of much of a comment from a correction.

import type { StoredStudy } from "./stored-study";

/** In characters: more than a word. */
const LARGE_ERASURE = 15;
/** In characters. This much is enough if it is most of a comment, and goes at a stroke. */
const SHORT_COMMENT = 5;

/** A comment before an edit, and the study that has it. */
export interface Unedited {
  study: StoredStudy;
  comment: string;
}

/** Edits in a row that only erased, as when a key is held down. */
interface Run {
  start: Unedited;
  /** The comment after the last of them. */
  left: string;
  isLarge: boolean;
}

export class ErasureCounter {
  #run: Run | null = null;

  /** Counts an edit. If the erasure now becomes large, this gives what there was before that began. */
  count(before: Unedited, edited: string): Unedited | null {
    const run = this.#run?.left === before.comment ? this.#run : { start: before, isLarge: false };
    const kept = keptLength(before.comment, edited);
    const erasedNow = before.comment.length - kept;
    const erasedInRun = run.start.comment.length - kept;
    const isWipedOut = erasedNow >= SHORT_COMMENT && erasedNow > kept;
    const isLarge = run.isLarge || isWipedOut || erasedInRun >= LARGE_ERASURE;

    const onlyErases = edited.length === kept;
    this.#run = onlyErases ? { start: run.start, left: edited, isLarge } : null;
    return isLarge && !run.isLarge ? run.start : null;
  }
}

/** An edit changes one stretch of a text. This counts the characters on either side of it. */
function keptLength(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let atStart = 0;
  while (atStart < shorter && before[atStart] === after[atStart]) atStart++;
  let atEnd = 0;
  while (atStart + atEnd < shorter && before.at(-1 - atEnd) === after.at(-1 - atEnd)) atEnd++;
  return atStart + atEnd;
}
