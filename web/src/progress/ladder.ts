// The player's record against each level, and which to play next. It is worked out from the saved games.

import type { RulesApi } from "../environment";
import { TELLING_STREAK } from "../play/ending";
import { FIRST_SETUP, type SavedGame, TOP_LEVEL } from "../play/saved";

export type Result = "won" | "drawn" | "lost";

export interface CountedGame {
  saved: SavedGame;
  result: Result;
}

export interface Suggestion {
  kind: "begin" | "stay" | "up" | "down";
  /** The one to play next. */
  level: number;
}

/** The finished games against the computer, oldest first, without set positions and second tries. */
export function countedGames(games: SavedGame[], rules: RulesApi): CountedGame[] {
  const counted: CountedGame[] = [];
  for (const saved of games) {
    if (!saved.computer || saved.game.start || saved.isSecondTry) continue;
    const { outcome } = rules.view(saved.game);
    if (!outcome) continue;
    if (!outcome.winner) counted.push({ saved, result: "drawn" });
    else counted.push({ saved, result: outcome.winner === saved.computer ? "lost" : "won" });
  }
  return counted.sort((first, second) => first.saved.changed - second.saved.changed);
}

export function recordAgainst(level: number, games: CountedGame[]): Record<Result, number> {
  const record = { won: 0, drawn: 0, lost: 0 };
  for (const { saved, result } of games) {
    if (saved.level === level) record[result]++;
  }
  return record;
}

/** It goes by the latest games against the level that was played last. */
export function suggestion(games: CountedGame[]): Suggestion {
  const level = games.at(-1)?.saved.level;
  if (!level) return { kind: "begin", level: FIRST_SETUP.level };
  const latest = games.filter(({ saved }) => saved.level === level).slice(-TELLING_STREAK);
  const { won, lost } = recordAgainst(level, latest);
  if (won === TELLING_STREAK && level < TOP_LEVEL) return { kind: "up", level: level + 1 };
  if (lost === TELLING_STREAK && level > 1) return { kind: "down", level: level - 1 };
  return { kind: "stay", level };
}
