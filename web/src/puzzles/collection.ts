// The puzzles, and the player's progress with them.

import * as v from "valibot";
import { Count } from "../state/schemas";
import { Shelf } from "../state/storage";
import lines from "./ayoayo.jsonl?raw";

export interface Try {
  move: string;
  value: number;
  line: string[];
}

/** A line of `ayo puzzles --json`. */
export interface Puzzle {
  rules: string;
  position: string;
  goal: "win" | "draw";
  difficulty: number;
  themes: string[];
  /** Each turn's moves, the best first. */
  steps: Try[][];
}

export const PUZZLES: Puzzle[] = lines
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const Progress = v.object({
  /** On the scale of difficulty, from 0 to 100. */
  rating: v.pipe(v.number(), v.finite()),
  /** Whether the first go succeeded, by position, so that a new collection does not confuse it. */
  results: v.record(v.string(), v.boolean()),
  streak: Count,
});

export type Progress = v.InferOutput<typeof Progress>;

const shelf = new Shelf("puzzles", Progress);
/** A gap of this much gives odds of ten to one. */
const SPREAD = 40;
const LARGEST_STEP = 12;

export const progress = (): Progress => shelf.read() ?? { rating: 12, results: {}, streak: 0 };

/** Only a first go at a puzzle counts. */
export function record({ position, difficulty }: Puzzle, solved: boolean): Progress {
  const before = progress();
  if (position in before.results) return before;
  const expected = 1 / (1 + 10 ** ((difficulty - before.rating) / SPREAD));
  const rating = Math.min(100, Math.max(0, before.rating + LARGEST_STEP * (Number(solved) - expected)));
  const after = {
    rating,
    results: { ...before.results, [position]: solved },
    streak: solved ? before.streak + 1 : 0,
  };
  shelf.write(after);
  return after;
}

/** The one nearest the player's strength that they have not met. */
export function nextPuzzle(except?: Puzzle): Puzzle {
  const { rating, results } = progress();
  const distance = (it: Puzzle): number =>
    Math.abs(it.difficulty - rating) +
    (it.position in results ? 200 + 100 * Math.random() : 0) +
    (it === except ? 1000 : 0);
  return PUZZLES.reduce((nearest, it) => (distance(it) < distance(nearest) ? it : nearest));
}

/** The same for everyone on a given date, and never a trivial one. */
export function dailyPuzzle(now = new Date()): Puzzle {
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
  const worthy = PUZZLES.filter((it) => it.difficulty >= 30);
  return worthy.at(day % worthy.length) as Puzzle;
}
