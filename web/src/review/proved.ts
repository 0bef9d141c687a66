// How much of a move's judgement is proved. The rest is worded as an estimate.

import type { Judgement } from "../core/wire";

/** Both its value and its loss. A forced move's loss is proved without its value. */
export function isPlayedMoveProved(judgement: Judgement | undefined): boolean {
  if (!judgement) return false;
  return judgement.exact && judgement.played.exact;
}

/** The value of every move that could have been played. */
export function areAllMovesProved(judgement: Judgement | undefined): boolean {
  return judgement?.moves.every((move) => move.exact) ?? false;
}
