import { outlook } from "../board/story";
import { type BySide, letter, moverOf, sideOf, withMoves } from "../core/game";
import { view } from "../core/rules";
import type { GameText, Judgement, Valued } from "../core/wire";
import { t } from "../text";

/** What a line's first move takes, and what the reply to it does. */
function captures(before: GameText, { hole, line }: Valued): { own: number; reply: number } {
  const [own = 0, reply = 0] = view(withMoves(before, line.slice(0, 2))).captures.slice(before.moves.length);
  return { own, reply: moverOf(line.charAt(1)) === sideOf(hole) ? 0 : reply };
}

/** What the better move would have won or avoided. */
export function advice(before: GameText, { played, best }: Judgement, names: BySide<string>): string {
  const [ours, theirs] = [captures(before, played), captures(before, best)];
  const [better, side] = [letter(best.hole), sideOf(best.hole)];
  const reasons = [
    theirs.own > ours.own && t.review.wouldTake(better, theirs.own),
    ours.reply > theirs.reply && t.review.wouldAvoid(better, ours.reply, played.line.charAt(1)),
  ].filter(Boolean);
  const [ifBest, ifPlayed] = [best, played].map((it) => outlook(it.value, it.exact, side, names));
  return `${reasons.join(" ") || t.review.paysLater(better)} ${t.review.compared(better, ifBest ?? "", letter(played.hole), ifPlayed ?? "")}`;
}
