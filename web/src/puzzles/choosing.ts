// Which puzzle to offer.

import type { Progress } from "./progress";
import type { Puzzle } from "./puzzle";

const EASIEST_DAILY_PUZZLE = 30;
const MILLISECONDS_PER_DAY = 86_400_000;

/**
 * The one nearest the player's rating, among those not yet tried, or else not yet solved. `seen` has the
 * ids that were offered before, oldest first: none comes again until all the others have.
 */
export function nextPuzzle(
  puzzles: Puzzle[],
  { rating, results }: Progress,
  seen: string[],
): Puzzle | undefined {
  const unseen = puzzles.filter((puzzle) => !seen.includes(puzzle.id));
  const untried = unseen.filter((puzzle) => results[puzzle.id] === undefined);
  const unsolved = unseen.filter((puzzle) => !results[puzzle.id]);
  const candidates = [untried, unsolved, unseen].find((group) => group.length > 0);
  if (candidates) return leastBy(candidates, (puzzle) => Math.abs(puzzle.difficulty - rating));
  return leastBy(puzzles, (puzzle) => seen.lastIndexOf(puzzle.id));
}

/** The same for everyone whose calendar shows this day, and never a trivial one. */
export function dailyPuzzle(puzzles: Puzzle[], day: string): Puzzle {
  // A date with no time is read as midnight in UTC.
  const dayNumber = Date.parse(day) / MILLISECONDS_PER_DAY;
  const hardEnough = puzzles.filter((puzzle) => puzzle.difficulty >= EASIEST_DAILY_PUZZLE);
  return hardEnough.at(dayNumber % hardEnough.length) as Puzzle;
}

function leastBy(puzzles: Puzzle[], cost: (puzzle: Puzzle) => number): Puzzle | undefined {
  const costs = puzzles.map(cost);
  return puzzles[costs.indexOf(Math.min(...costs))];
}
