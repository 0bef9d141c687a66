// What the trainer says under its board, and marks on it.

import type { Marks } from "../board/marks";
import { bySide, holeOf, other } from "../core/game";
import type { RulesApi } from "../environment";
import { type Commentary, outlookOf } from "../game/commentary";
import { lineOf } from "../review/lines";
import { t } from "../text/later";
import { type Players, SIDE_PLAYERS, YOU } from "../text/player";
import { bestOf, isWinning, type SolvedMove } from "./repertoire";
import type { Training, Tried } from "./training.svelte";

export function playersIn(training: Training): Players {
  return bySide((side) => (side === training.side ? YOU : SIDE_PLAYERS[side]));
}

/** `isMissed` is whether the learner came to try a missed position again. */
export function trainingCommentary(training: Training, rules: RulesApi, isMissed = false): Commentary {
  const { state, tried, found } = training;
  const foundText = isMissed && found ? t.train.found(found.gap) : "";
  if (state === "stuck") return { prompt: training.problem, story: "", verdict: "wrong" };
  if (state === "unwinnable") return { prompt: t.train.unwinnable, story: "" };
  if (state === "won") return { prompt: t.train.won, story: recordOf(training), verdict: "right" };
  if (state === "choosing") return choosingCommentary(training, foundText);
  if (!tried) return { prompt: t.train.wait, story: "" };
  if (state === "slipped") return slipCommentary(training, tried, rules);

  const better = betterMove(tried);
  return {
    prompt: t.train.kept(tried.chosen.move, tried.chosen.value),
    story: foundText || (better ? t.train.better(better.move, better.value) : ""),
    verdict: "right",
  };
}

function recordOf({ misses, isWholeGame }: Training): string {
  if (misses > 0) return t.train.toComeBack(misses);
  return isWholeGame ? t.train.flawless : "";
}

function choosingCommentary(training: Training, foundText: string): Commentary {
  const { turn, moves, tried, side } = training;
  const winning = moves.filter(isWinning);
  const doAllWin = winning.length === moves.length;
  const challenge = doAllWin && bestOf(moves).length < moves.length ? t.train.findMost : "";
  const odds = t.paragraph([t.train.odds(winning.length, moves.length), challenge]);
  const hint = training.isHinted ? t.paragraph([t.train.hinted, doAllWin ? "" : t.train.comesBack]) : "";
  if (turn.moves.length === 0) return { prompt: t.train.first, story: hint || odds };
  if (turn.moves.length === 1) return { prompt: t.train.punish(turn.moves), story: hint || odds };

  const prompt = t.paragraph([t.train.replied(SIDE_PLAYERS[other(side)], turn.moves.slice(-1)), odds]);
  return { prompt, story: hint || foundText || (tried ? lastTurnText(tried) : "") };
}

function lastTurnText(tried: Tried): string {
  const better = betterMove(tried);
  return t.paragraph([
    t.train.lastTurn(tried.chosen.move, tried.chosen.value),
    better ? t.train.lastBetter(better.move, better.value) : "",
  ]);
}

function betterMove({ chosen, among }: Tried): SolvedMove | undefined {
  return bestOf(among).find(({ value }) => value > chosen.value);
}

function slipCommentary(training: Training, { chosen }: Tried, rules: RulesApi): Commentary {
  const outlook = outlookOf({ value: chosen.value, exact: true }, training.side, playersIn(training));
  const prompt = t.train.slipped(chosen.move, outlook);
  const { refutation } = training;
  if (refutation === null) return { prompt, story: "", verdict: "wrong" };
  if (refutation === "") return { prompt, story: t.train.endsGame, verdict: "wrong" };
  const line = lineOf(training.turn, chosen.move + refutation, rules);
  return {
    prompt,
    story: t.train.refuted(SIDE_PLAYERS[other(training.side)], [...line.moves], line),
    verdict: "wrong",
  };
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
