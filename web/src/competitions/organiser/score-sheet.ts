// A match's scores as the organiser types them. An empty box is null.

export type TypedGame = [number | null, number | null];

/** The scores, and empty lines for the games that the match still has. */
export function sheetOf(scores: [number, number][], length: number): TypedGame[] {
  return Array.from({ length: Math.max(length, scores.length) }, (_, game) => [
    ...(scores[game] ?? [null, null]),
  ]);
}

/**
 * The second box follows the first, with the rest of the seeds, until something else is typed in it. That
 * must be possible, since a game that ends by repetition leaves some seeds to neither player.
 */
export function withSeeds(
  [first, second]: TypedGame,
  place: 0 | 1,
  seeds: number | null,
  total: number,
): TypedGame {
  const rest = (own: number | null): number | null => (own === null || own > total ? null : total - own);
  if (place === 1) return [first, seeds];
  const follows = second === null || second === rest(first);
  return [seeds, follows ? rest(seeds) : second];
}

/** The games that are filled in, or else the number of the first that is left out or half done. */
export function readSheet(sheet: TypedGame[]): { scores: [number, number][] } | { incompleteGame: number } {
  const scores: [number, number][] = [];
  for (const [index, [first, second]] of sheet.entries()) {
    if (first === null && second === null) continue;
    if (first === null || second === null || index > scores.length)
      return { incompleteGame: scores.length + 1 };
    scores.push([first, second]);
  }
  return { scores };
}
