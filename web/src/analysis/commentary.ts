// How the Analysis page presents an evaluation. Values speak of South and North, whoever played them.

import type { Marks } from "../board/marks";
import { letter, sideOf } from "../core/game";
import type { GameView, MoveValue } from "../core/wire";
import { outlookOf } from "../game/commentary";
import { t } from "../text/later";
import { SIDE_PLAYERS } from "../text/player";
import type { Evaluation } from "./evaluation.svelte";

export function outlookText(move: MoveValue): string {
  return t.value.outlook(outlookOf(move, sideOf(move.hole), SIDE_PLAYERS));
}

/** `moves` has the best first. Each move that is as good as that one is ringed. */
export function valueMarks(moves: MoveValue[]): Marks {
  const marks: Marks = {};
  for (const move of moves) {
    marks[move.hole] = {
      kind: move.exact ? "exact" : "estimate",
      text: t.value.signed(move.value, move.exact),
      isRinged: move.value === moves[0]?.value,
      description: outlookText(move),
    };
  }
  return marks;
}

/** It is read aloud, so it names no move until the engine has settled. */
export function analysisPrompt({ outcome, turn }: GameView, evaluation: Evaluation): string {
  if (outcome) return "";
  const [best] = evaluation.moves;
  if (!best || evaluation.isThinking) return t.play.toMove(SIDE_PLAYERS[turn]);
  // The best move's value is the position's only if no other move could turn out better.
  const outlook = outlookOf({ value: best.value, exact: evaluation.isExact }, turn, SIDE_PLAYERS);
  return t.analysis.verdict(letter(best.hole), outlook);
}
