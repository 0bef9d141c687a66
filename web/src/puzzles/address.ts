// Puzzles in an address: `#/puzzles/daily/GAME`, or `#/puzzles?game=GAME&theme=THEME&id=ID&v=1`.

import { type AyoGame, isAyoGame } from "../game/ayo-games";
import { addressWith, versionProblem } from "../state/link";
import type { Route } from "../state/route.svelte";
import { t } from "../text/later";

export interface PuzzleRequest {
  game: AyoGame;
  isDaily?: boolean;
  theme?: string | null;
  /** Without it, any that suits the player. */
  id?: string | null;
}

export function puzzleAddress({ game, isDaily, theme, id }: PuzzleRequest): string {
  return isDaily ? `#/puzzles/daily/${game}` : addressWith("puzzles", { game, theme, id });
}

/** Null for the plain address, which leaves the choice to the page. A problem is a sentence for the player. */
export function readPuzzleAddress(
  { parts, query }: Route,
  ownGame: AyoGame,
): PuzzleRequest | { problem: string } | null {
  const isDaily = parts[0] === "daily";
  if (!isDaily && query.toString() === "") return null;
  const problem = isDaily ? null : versionProblem(query);
  if (problem) return { problem };

  const game = (isDaily ? parts[1] : query.get("game")) || ownGame;
  if (!isAyoGame(game)) return { problem: t.puzzles.unknown };
  return { game, isDaily, theme: query.get("theme"), id: query.get("id") };
}
