// Tells the loss of much of a comment from a correction.

import type { StoredStudy } from "./stored-study";

/** In characters: more than a word. */
const LARGE_ERASURE = 15;

/** Edits in a row that only erased, as when a key is held down. */
interface Run {
  /** As it was before the first of them. */
  study: StoredStudy;
  /** In characters. */
  erased: number;
  /** The comment after the last of them. */
  left: string;
}

export class ErasureCounter {
  #run: Run | null = null;

  /**
   * Counts an edit that is about to be made to a comment. If the erasure now becomes large, this gives the
   * study as it was before that began.
   */
  count(study: StoredStudy, before: string, after: string): StoredStudy | null {
    const run = this.#run?.left === before ? this.#run : { study, erased: 0 };
    const kept = keptLength(before, after);
    const erased = run.erased + before.length - kept;
    const onlyErases = after.length === kept;
    this.#run = onlyErases ? { study: run.study, erased, left: after } : null;
    const becomesLarge = run.erased < LARGE_ERASURE && erased >= LARGE_ERASURE;
    return becomesLarge ? run.study : null;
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
