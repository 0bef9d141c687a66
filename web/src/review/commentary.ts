// What the Review page says of a move, and marks on the board for it.

import type { Marks } from "../board/marks";
import { letter, sideOf } from "../core/game";
import type { Judgement, MoveValue } from "../core/wire";
import type { RulesApi } from "../environment";
import { type Commentary, outlookOf } from "../game/commentary";
import { t } from "../text/later";
import type { Players } from "../text/player";
import { advantageIn, type Comparison, lineMarks } from "./lines";
import { areAllMovesProved } from "./proved";
import type { Detour, Walkthrough } from "./walkthrough.svelte";

/** The better move is never marked until it is asked for, so that it can be looked for first. */
export function reviewMarks({ judgement, detour, before, display }: Walkthrough, rules: RulesApi): Marks {
  if (!judgement || detour?.kind === "try") return {};
  const marks = detour ? lineMarks(before, display.game.moves.slice(before.moves.length), rules) : {};
  if (detour?.kind === "better") {
    const text = gainText(detour.comparison, judgement.loss);
    marks[judgement.best.hole] = { kind: "good", isRinged: true, text, description: text };
  } else {
    const text = t.review.playedMark;
    marks[judgement.played.hole] = { kind: judgement.severity ? "bad" : "end", text, description: text };
  }
  return marks;
}

/** What the better move has over the one that was played, in a badge's few words. */
function gainText(comparison: Comparison, loss: number): string {
  // A line may run further ahead than it stays.
  const advantage = Math.min(advantageIn(comparison), Math.round(loss));
  if (advantage <= 0) return t.review.betterMark;
  const takesMore = comparison.better.taken > comparison.played.taken;
  return takesMore ? t.review.winsMark(advantage) : t.review.savesMark(advantage);
}

export function reviewCommentary(
  { judgement, detour, ply, display }: Walkthrough,
  players: Players,
): Commentary {
  if (detour) return detourCommentary(detour, players);
  if (!judgement) {
    const { outcome, turn } = display.view;
    return { prompt: outcome ? "" : t.play.toMove(players[turn]) };
  }

  const { played, severity, loss, exact } = judgement;
  const move = letter(played.hole);
  const mover = players[sideOf(played.hole)];
  if (!severity) {
    return { prompt: t.review.sound(ply + 1, mover, move, exact), story: consequence(played, players) };
  }
  const cost = { severity, loss: Math.round(loss), isExact: exact };
  return { prompt: t.review.erred(ply + 1, mover, move, cost), story: t.review.findBetter };
}

function detourCommentary(detour: Detour, players: Players): Commentary {
  if (detour.kind === "try") {
    const story = consequence(detour.tried, players);
    const isExact = areAllMovesProved(detour.judgement);
    if (detour.isBest) return { prompt: t.review.found(isExact), story, verdict: "right" };
    return { prompt: t.review.notBest(isExact), story, verdict: "wrong" };
  }

  const { kind, judgement, comparison } = detour;
  const isBetter = kind === "better";
  const shown = comparison[kind];
  const hidden = isBetter ? comparison.played : comparison.better;
  const move = shown.moves.charAt(0);
  const trade = t.review.trade(move, shown.moves.length, shown);
  if (!isBetter) {
    const story = t.paragraph([trade, consequence(judgement.played, players)]);
    return { prompt: t.review.asPlayed(move), story, verdict: "wrong" };
  }
  const contrast =
    advantageIn(comparison) > 0
      ? [trade, t.review.otherTrade(hidden.moves.charAt(0), hidden)]
      : [t.review.paysAtEnd(judgement.exact)];
  return {
    prompt: t.review.better(move, judgement.exact),
    story: t.paragraph([...contrast, outlooks(judgement, players)]),
    verdict: "right",
  };
}

function consequence(move: MoveValue, players: Players): string {
  return t.review.after(letter(move.hole), outlookOf(move, sideOf(move.hole), players));
}

function outlooks({ played, best }: Judgement, players: Players): string {
  const side = sideOf(best.hole);
  const ifBest = outlookOf(best, side, players);
  const ifPlayed = outlookOf(played, side, players);
  return t.review.compared(letter(best.hole), ifBest, letter(played.hole), ifPlayed);
}
