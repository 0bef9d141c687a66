// Which of a game's moves a review leads with.

import { sideOf } from "../core/game";
import type { Judgement } from "../core/wire";
import type { Players } from "../text/player";

const MOST_LISTED = 3;
/** In seeds. An estimated loss that is smaller may be no loss at all. */
const SMALLEST_ESTIMATE = 2;

export interface CostlyMove {
  ply: number;
  judgement: Judgement;
}

export function isSureLoss(judgement: Judgement | undefined): judgement is Judgement {
  return judgement?.severity != null && (judgement.exact || judgement.loss >= SMALLEST_ESTIMATE);
}

/** The costliest first. They are the player's own, if the player was in the game and made any. */
export function costliestMoves(judgements: (Judgement | undefined)[], players: Players): CostlyMove[] {
  const costly: CostlyMove[] = [];
  for (const [ply, judgement] of judgements.entries()) {
    if (isSureLoss(judgement)) costly.push({ ply, judgement });
  }
  costly.sort((first, second) => second.judgement.loss - first.judgement.loss);
  const own = costly.filter(({ judgement }) => players[sideOf(judgement.played.hole)].kind === "you");
  return (own.length > 0 ? own : costly).slice(0, MOST_LISTED);
}
