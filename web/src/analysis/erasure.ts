// Tells the loss of much of a comment from a correction.

import type { StoredStudy } from "./stored-study";

/** In characters: more than a word. */
const LARGE_ERASURE = 15;
/** In characters. An erasure this small is large if it takes most of a comment at a stroke. */
const SMALLEST_WIPE = 5;

/** A comment before an edit, and the study that has it. */
export interface Unedited {
  study: StoredStudy;
  comment: string;
}

/** Edits in a row that only erased, as when a key is held down. */
interface Run {
  start: Unedited;
  /** The comment after the last of them. */
  remaining: string;
  /** Whether it was reported already, which happens only once. */
  isReported: boolean;
}

export class ErasureCounter {
  #run: Run | null = null;

  /** Counts an edit. If the erasure now becomes large, this gives what there was before that began. */
  count(before: Unedited, edited: string): Unedited | null {
    const { start, isReported } = this.#runBefore(before);
    const kept = keptLength(before.comment, edited);
    const erasedNow = before.comment.length - kept;
    const erasedInRun = start.comment.length - kept;
    const isWipe = erasedNow >= SMALLEST_WIPE && erasedNow > kept;
    const isLarge = isWipe || erasedInRun >= LARGE_ERASURE;

    const onlyErases = edited.length === kept;
    this.#run = onlyErases ? { start, remaining: edited, isReported: isReported || isLarge } : null;
    return isLarge && !isReported ? start : null;
  }

  /** The run that an edit continues, or else a new one. */
  #runBefore(before: Unedited): Run {
    if (this.#run?.remaining === before.comment) return this.#run;
    return { start: before, remaining: before.comment, isReported: false };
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
