// A player's results with one game's puzzles, and their Elo rating, for which a puzzle is an opponent
// whose own rating is its difficulty.

import * as v from "valibot";
import type { AyoGame } from "../game/ayo-games";
import { Count } from "../state/schemas";
import type { Persistence, StoredValue } from "../state/storage";
import type { Puzzle } from "./puzzle";

const Progress = v.object({
  /** On the scale of difficulty. */
  rating: v.pipe(v.number(), v.finite()),
  /** By id, whether the first try succeeded with no hint. */
  results: v.record(v.string(), v.boolean()),
  streak: Count,
});

export type Progress = v.InferOutput<typeof Progress>;
export type PuzzleResult = "solved" | "failed" | "hinted";

const NO_PROGRESS: Progress = { rating: 12, results: {}, streak: 0 };
const HIGHEST_RATING = 100;
/** A gap of this much gives odds of ten to one. */
const ELO_SCALE = 40;
/** The most that one result can move the rating. */
const K_FACTOR = 12;

/** Ayoayo's has the name that the first release gave it. */
export function storedProgress(persistence: Persistence, game: AyoGame): StoredValue<Progress> {
  return persistence.value(game === "ayoayo" ? "puzzles" : `puzzles.${game}`, Progress);
}

export function readProgress(persistence: Persistence, game: AyoGame): Progress {
  return storedProgress(persistence, game).read() ?? NO_PROGRESS;
}

export function solvedCount({ results }: Progress): number {
  return Object.values(results).filter((isSolved) => isSolved).length;
}

/** Only the first result with a puzzle counts, and a hint leaves the rating alone. */
export function withResult(
  stored: Progress | null,
  { id, difficulty }: Puzzle,
  result: PuzzleResult,
): Progress {
  const before = stored ?? NO_PROGRESS;
  if (id in before.results) return before;
  const isSolved = result === "solved";
  const results = { ...before.results, [id]: isSolved };
  if (result === "hinted") return { ...before, results };

  const expectedScore = 1 / (1 + 10 ** ((difficulty - before.rating) / ELO_SCALE));
  const rating = before.rating + K_FACTOR * (Number(isSolved) - expectedScore);
  return {
    rating: Math.min(HIGHEST_RATING, Math.max(0, rating)),
    results,
    streak: isSolved ? before.streak + 1 : 0,
  };
}
