// What the Review page says of a move, and marks on the board for it.

import type { Marks } from "../board/marks";
import { letter, moverOf, sideOf, upTo, withMoves } from "../core/game";
import type { GameText, Judgement, MoveValue } from "../core/wire";
import type { RulesApi } from "../environment";
import { type Commentary, outlookOf } from "../game/commentary";
import { t } from "../text";
import type { Players } from "../text/player";
import type { Walkthrough } from "./walkthrough.svelte";

export function reviewMarks({ judgement, secondTry, isChoosing }: Walkthrough): Marks {
  if (!judgement || secondTry) return {};
  const { played, best, severity } = judgement;
  const marks: Marks = {};
  marks[played.hole] = {
    kind: severity ? "bad" : "end",
    text: t.review.played,
    description: t.review.played,
  };
  if (severity && !isChoosing) {
    marks[best.hole] = { kind: "good", isRinged: true, text: t.review.better, description: t.review.better };
  }
  return marks;
}

export function reviewCommentary(walkthrough: Walkthrough, players: Players, rules: RulesApi): Commentary {
  const { judgement, secondTry, ply } = walkthrough;
  if (!judgement) {
    const { outcome, turn } = walkthrough.display.view;
    return { prompt: outcome ? "" : t.play.toMove(players[turn]) };
  }
  if (secondTry) {
    const prompt = walkthrough.hasFoundBest ? t.review.found : t.review.notBest;
    return { prompt, story: consequence(secondTry, players) };
  }

  const { played, severity, loss, exact } = judgement;
  const move = letter(played.hole);
  const mover = players[sideOf(played.hole)];
  if (walkthrough.isChoosing) return { prompt: t.review.findBetter(move), story: "" };
  if (!severity) return { prompt: t.review.sound(ply + 1, mover, move), story: consequence(played, players) };
  return {
    prompt: t.review.erred(ply + 1, mover, move, { severity, loss: Math.round(loss), isExact: exact }),
    story: t.paragraph([
      ...whyBetter(upTo(walkthrough.game, ply), judgement, rules),
      comparison(judgement, players),
    ]),
  };
}

function consequence(move: MoveValue, players: Players): string {
  return t.review.after(letter(move.hole), outlookOf(move, sideOf(move.hole), players));
}

function comparison({ played, best }: Judgement, players: Players): string {
  const side = sideOf(best.hole);
  const ifBest = outlookOf(best, side, players);
  const ifPlayed = outlookOf(played, side, players);
  return t.review.compared(letter(best.hole), ifBest, letter(played.hole), ifPlayed);
}

/** What the best move would have won or avoided, as far as the next two plies show it. */
function whyBetter(before: GameText, { played, best }: Judgement, rules: RulesApi): string[] {
  const afterPlayed = firstCaptures(before, played, rules);
  const afterBest = firstCaptures(before, best, rules);
  const bestMove = letter(best.hole);
  const reasons: string[] = [];
  if (afterBest.own > afterPlayed.own) reasons.push(t.review.wouldTake(bestMove, afterBest.own));
  if (afterPlayed.reply > afterBest.reply) {
    reasons.push(t.review.wouldAvoid(bestMove, afterPlayed.reply, played.line.charAt(1)));
  }
  return reasons.length > 0 ? reasons : [t.review.paysLater(bestMove)];
}

/** The seeds that a line's first move takes, and those that the opponent's reply does. */
function firstCaptures(
  before: GameText,
  { hole, line }: MoveValue,
  rules: RulesApi,
): { own: number; reply: number } {
  const { captures } = rules.view(withMoves(before, line.slice(0, 2)));
  const [own = 0, second = 0] = captures.slice(before.moves.length);
  const movesAgain = moverOf(line.charAt(1)) === sideOf(hole);
  return { own, reply: movesAgain ? 0 : second };
}
