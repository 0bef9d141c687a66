// The three games that are called ayò. Each has lessons and puzzles of its own.

export const AYO_GAMES = ["ayoayo", "jerin", "twos-and-threes"] as const;

export type AyoGame = (typeof AYO_GAMES)[number];

/** The other games that capture as Twos and Threes does. */
const LIKE_TWOS_AND_THREES = ["oware", "awari"];

export function isAyoGame(name: string | null | undefined): name is AyoGame {
  return AYO_GAMES.some((game) => game === name);
}

/** The one whose lessons and puzzles best serve a variant. */
export function nearestAyoGame(variant: string): AyoGame {
  if (isAyoGame(variant)) return variant;
  return LIKE_TWOS_AND_THREES.includes(variant) ? "twos-and-threes" : "ayoayo";
}
