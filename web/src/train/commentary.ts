// What the trainer says under its board, and marks on it.

import type { Marks } from "../board/marks";
import { bySide, holeOf, other } from "../core/game";
import type { RulesApi } from "../environment";
import { type Commentary, outlookOf } from "../game/commentary";
import { lineOf } from "../review/lines";
import { t } from "../text/later";
import { type Players, SIDE_PLAYERS, YOU } from "../text/player";
import { bestOf, isWinning } from "./repertoire";
import type { Training, Tried } from "./training.svelte";

export function playersIn(training: Training): Players {
  return bySide((side) => (side === training.side ? YOU : SIDE_PLAYERS[side]));
}

export function trainingCommentary(training: Training, rules: RulesApi): Commentary {
  const { state, tried } = training;
  if (state === "stuck") return { prompt: training.problem, story: "", verdict: "wrong" };
  if (state === "unwinnable") return { prompt: t.train.unwinnable, story: "" };
  if (state === "won")
    return { prompt: t.train.won, story: t.train.record(training.misses), verdict: "right" };
  if (state === "choosing") return choosingCommentary(training);
  if (!tried) return { prompt: t.train.wait, story: "" };
  if (state === "slipped") return slipCommentary(training, tried, rules);
  return {
    prompt: t.train.kept(tried.chosen.move, tried.chosen.value),
    story: betterMove(tried),
    verdict: "right",
  };
}

function choosingCommentary(training: Training): Commentary {
  const { turn, moves, tried, side } = training;
  const odds = t.train.odds(moves.filter(isWinning).length, moves.length);
  if (turn.moves.length === 0) return { prompt: t.train.first, story: odds };
  if (turn.moves.length === 1) return { prompt: t.train.punish(turn.moves), story: odds };

  const lastTurn = tried ? [t.train.kept(tried.chosen.move, tried.chosen.value), betterMove(tried)] : [];
  const opponent = SIDE_PLAYERS[other(side)];
  const prompt = t.paragraph([t.train.replied(opponent, turn.moves.slice(-1)), odds]);
  return { prompt, story: t.paragraph(lastTurn) };
}

function betterMove({ chosen, among }: Tried): string {
  const [best] = bestOf(among);
  return best && best.value > chosen.value ? t.train.better(best.move, best.value) : "";
}

function slipCommentary(training: Training, { chosen }: Tried, rules: RulesApi): Commentary {
  const outlook = outlookOf({ value: chosen.value, exact: true }, training.side, playersIn(training));
  const prompt = t.train.slipped(chosen.move, outlook);
  const { refutation } = training;
  if (refutation === null) return { prompt, story: "", verdict: "wrong" };
  if (refutation === "") return { prompt, story: t.train.endsGame, verdict: "wrong" };
  const line = lineOf(training.turn, chosen.move + refutation, rules);
  return { prompt, story: t.train.refuted([...line.moves], line), verdict: "wrong" };
}

/** A hint shows every winning move, with its margin. */
export function trainingMarks({ state, isHinted, moves }: Training): Marks {
  const marks: Marks = {};
  if (state !== "choosing" || !isHinted) return marks;
  for (const { move, value } of moves.filter(isWinning)) {
    const text = t.value.signed(value, true);
    marks[holeOf(move)] = { kind: "good", isRinged: true, text, description: t.train.winsBy(value) };
  }
  return marks;
}
