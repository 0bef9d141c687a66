// Compares where a move and a better one lead, in the seeds that each player takes.

import type { Marks } from "../board/marks";
import { STORE } from "../board/places";
import { bySide, other, SIDES, withMoves } from "../core/game";
import type { BySide, GameText, Judgement } from "../core/wire";
import type { RulesApi } from "../environment";
import { captureMarks } from "../game/move-marks";

/** Nobody follows more moves than this on a board. */
const LONGEST_LINE = 10;

/** Some moves from one position on. */
export interface Line {
  moves: string;
  /** What the player of its first move takes over it, and what the opponent does. */
  taken: number;
  given: number;
}

export interface Comparison {
  better: Line;
  played: Line;
}

/**
 * Both lines, as far as it takes for the better one to show half of what it gains. If none does, they
 * run to where it is furthest ahead.
 */
export function compareLines(
  before: GameText,
  { best, played, loss }: Judgement,
  rules: RulesApi,
): Comparison {
  const comparisonAfter = (plies: number): Comparison => ({
    better: lineOf(before, best.line.slice(0, plies), rules),
    played: lineOf(before, played.line.slice(0, plies), rules),
  });

  // A line is judged after a reply, so that a capture does not hide what it gives back.
  let clearest = comparisonAfter(2);
  const longest = Math.min(
    LONGEST_LINE,
    knownPlies(before, best.line, rules),
    knownPlies(before, played.line, rules),
  );
  for (let plies = 4; plies <= longest && advantageIn(clearest) < loss / 2; plies += 2) {
    const comparison = comparisonAfter(plies);
    if (advantageIn(comparison) > Math.max(0, advantageIn(clearest))) clearest = comparison;
  }
  return clearest;
}

/** How many seeds of margin the better line has gained on the other. */
export function advantageIn({ better, played }: Comparison): number {
  return better.taken - better.given - (played.taken - played.given);
}

/** All that a line takes from each hole, and brings to each store. */
export function lineMarks(before: GameText, moves: string, rules: RulesApi): Marks {
  const steps = [...moves].flatMap((_, ply) => rules.lastSteps(withMoves(before, moves.slice(0, ply + 1))));
  const marks = captureMarks(steps);
  // A store also gains by sowing, in Kalah, and by the seeds left at the end.
  const gains = gainsOver(before, moves, rules);
  for (const side of SIDES) {
    if (gains[side] > 0) marks[STORE[side]] = { kind: "taken", text: `+${gains[side]}` };
  }
  return marks;
}

/** A line that ends the game leaves nothing unknown. */
function knownPlies(before: GameText, moves: string, rules: RulesApi): number {
  return rules.view(withMoves(before, moves)).outcome ? Number.POSITIVE_INFINITY : moves.length;
}

export function lineOf(before: GameText, moves: string, rules: RulesApi): Line {
  const gains = gainsOver(before, moves, rules);
  const mover = rules.view(before).turn;
  return { moves, taken: gains[mover], given: gains[other(mover)] };
}

function gainsOver(before: GameText, moves: string, rules: RulesApi): BySide<number> {
  const { stores } = rules.view(before);
  const after = rules.view(withMoves(before, moves));
  const score = after.outcome?.score ?? after.stores;
  return bySide((side) => score[side] - stores[side]);
}
