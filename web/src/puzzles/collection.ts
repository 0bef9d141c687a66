// The puzzles, and which to offer.

import jsonLines from "./ayoayo.jsonl?raw";
import type { Progress } from "./progress";

/** A move that the player could try. */
export interface Candidate {
  move: string;
  /** The final margin for the player, with best play. It is exact. */
  value: number;
  /** Best play, starting with this move. */
  line: string[];
}

/** A line of `ayo puzzles --json`. */
export interface Puzzle {
  rules: string;
  position: string;
  goal: "win" | "draw";
  /** From 0 to 100. */
  difficulty: number;
  themes: string[];
  /** For each of the player's turns, every legal move, with the best first. */
  steps: Candidate[][];
}

const EASIEST_DAILY_PUZZLE = 30;
const MILLISECONDS_PER_DAY = 86_400_000;
/** Once all have been tried, this much chance is added to each one's distance from the rating. */
const VARIETY = 100;

export const PUZZLES: Puzzle[] = jsonLines
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** The untried puzzle that is nearest the player's rating. It is never the `current` one. */
export function nextPuzzle(puzzles: Puzzle[], { rating, results }: Progress, current?: Puzzle): Puzzle {
  const others = puzzles.filter((puzzle) => puzzle !== current);
  const untried = others.filter((puzzle) => !(puzzle.position in results));
  const distance = (puzzle: Puzzle): number => Math.abs(puzzle.difficulty - rating);
  if (untried.length > 0) return leastBy(untried, distance);
  return leastBy(others, (puzzle) => distance(puzzle) + VARIETY * Math.random());
}

/** The same for everyone whose calendar shows this date, and never a trivial one. */
export function dailyPuzzle(puzzles: Puzzle[], date: Date): Puzzle {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / MILLISECONDS_PER_DAY;
  const hardEnough = puzzles.filter((puzzle) => puzzle.difficulty >= EASIEST_DAILY_PUZZLE);
  return hardEnough.at(day % hardEnough.length) as Puzzle;
}

function leastBy(puzzles: Puzzle[], cost: (puzzle: Puzzle) => number): Puzzle {
  const costs = puzzles.map(cost);
  return puzzles[costs.indexOf(Math.min(...costs))] as Puzzle;
}
