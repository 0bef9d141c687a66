// What one edit did to a text, from the text before and after it.

/** In characters. */
interface TextEdit {
  erased: number;
  inserted: number;
}

/** An edit changes one stretch of a text, and keeps what is on either side. */
export function editBetween(before: string, after: string): TextEdit {
  const shorter = Math.min(before.length, after.length);
  let keptAtStart = 0;
  while (keptAtStart < shorter && before[keptAtStart] === after[keptAtStart]) keptAtStart++;
  let keptAtEnd = 0;
  while (keptAtStart + keptAtEnd < shorter && before.at(-1 - keptAtEnd) === after.at(-1 - keptAtEnd)) {
    keptAtEnd++;
  }
  const kept = keptAtStart + keptAtEnd;
  return { erased: before.length - kept, inserted: after.length - kept };
}
