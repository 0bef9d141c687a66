// A player's results with puzzles, and their Elo rating, for which a puzzle is an opponent whose own
// rating is its difficulty.

import * as v from "valibot";
import { Count } from "../state/schemas";
import type { Persistence, StoredValue } from "../state/storage";

const Progress = v.object({
  /** On the scale of difficulty. */
  rating: v.pipe(v.number(), v.finite()),
  /** Whether the first try succeeded. They go by position, so that a new collection does not confuse them. */
  results: v.record(v.string(), v.boolean()),
  streak: Count,
});

export type Progress = v.InferOutput<typeof Progress>;
export type PuzzleResult = "solved" | "failed";

const NO_PROGRESS: Progress = { rating: 12, results: {}, streak: 0 };
const HIGHEST_RATING = 100;
/** A gap of this much gives odds of ten to one. */
const ELO_SCALE = 40;
/** The most that one result can move the rating. */
const K_FACTOR = 12;

export class PuzzleProgress {
  readonly #stored: StoredValue<Progress>;

  constructor(persistence: Persistence) {
    this.#stored = persistence.value("puzzles", Progress);
  }

  read(): Progress {
    return this.#stored.read() ?? NO_PROGRESS;
  }

  /** Only the first result with a puzzle counts. Returns the progress as it then stands. */
  record({ position, difficulty }: { position: string; difficulty: number }, result: PuzzleResult): Progress {
    const before = this.read();
    if (position in before.results) return before;

    const isSolved = result === "solved";
    const expectedScore = 1 / (1 + 10 ** ((difficulty - before.rating) / ELO_SCALE));
    const rating = before.rating + K_FACTOR * (Number(isSolved) - expectedScore);
    const after = {
      rating: Math.min(HIGHEST_RATING, Math.max(0, rating)),
      results: { ...before.results, [position]: isSolved },
      streak: isSolved ? before.streak + 1 : 0,
    };
    this.#stored.write(after);
    return after;
  }
}
