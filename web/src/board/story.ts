// What happened and why, in words. Every fact comes from the library's events.

import { type BySide, letter, moverOf, other, SIDES } from "../core/game";
import type { Side, Step, View } from "../core/wire";
import { t } from "../text";
import { placeOf } from "./piles";
import type { Moment } from "./scene.svelte";

type Names = BySide<string>;
type Of<Kind extends Step["kind"]> = Extract<Step, { kind: Kind }>;

export function stepsOf<Kind extends Step["kind"]>(steps: Step[], kind: Kind): Of<Kind>[] {
  return steps.filter((step): step is Of<Kind> => step.kind === kind);
}

export function seedsIn(steps: { seeds: number }[]): number {
  return steps.reduce((sum, step) => sum + step.seeds, 0);
}

/** Where the last seed fell. */
export function lastPlace(steps: Step[]): number | null {
  const last = steps.findLast((step) => step.kind === "drop" || step.kind === "dropInStore");
  return last ? placeOf(last) : null;
}

export function caption({ step, lap }: Moment, steps: Step[], names: Names): string {
  const lift = stepsOf(steps, "lift")[lap - 1];
  switch (step.kind) {
    case "skip":
      return t.story.skipping(letter(step.hole));
    case "capture":
      return captureSentence([step], names);
    case "leftovers":
      return t.story.gameOver;
    default:
      return remark(step) ?? (lift ? t.story.sowing(lap, lift.seeds, letter(lift.hole)) : "");
  }
}

export function moveStory(shown: View, steps: Step[], names: Names): string {
  const move = shown.game.moves.slice(-1);
  if (!move) return "";
  const end = lastPlace(steps) ?? 0;
  const captures = stepsOf(steps, "capture");
  const kinds = new Set(captures.map((it) => `${it.by} ${it.reason}`));
  return [
    t.story.played(names[moverOf(move)], move, stepsOf(steps, "lift").length, letter(end)),
    ...[...kinds].map((kind) =>
      captureSentence(
        captures.filter((it) => `${it.by} ${it.reason}` === kind),
        names,
      ),
    ),
    ...steps.flatMap((step) => remark(step) ?? []),
  ].join(" ");
}

function captureSentence(captures: Of<"capture">[], names: Names): string {
  const [first] = captures;
  if (!first) return "";
  const holes = [...new Set(captures.flatMap((it) => (it.hole === null ? [] : letter(it.hole))))];
  return t.story.captured[first.reason](names[first.by], seedsIn(captures), t.list(holes));
}

function remark(step: Step): string | null {
  if (step.kind === "noCapture") return t.story.spared[step.reason];
  if (step.kind === "uur") return t.story.uur(letter(step.hole), letter(step.facing));
  return step.kind === "moveAgain" ? t.story.again : null;
}

export function result({ outcome }: View, names: Names): string {
  if (!outcome) return "";
  const { winner, score, reason } = outcome;
  const isEarly = ["resignation", "time", "forfeit", "agreement"].includes(reason);
  if (!winner) return isEarly ? t.result.drawn : t.result.draw(score.south, score.north);
  return isEarly
    ? t.result.won(names[winner])
    : t.result.wonBy(names[winner], score[winner], score[other(winner)]);
}

/** Why the game ended, and who got the seeds that were left. */
export function ending({ outcome, stores, holes, game }: View, names: Names): string {
  if (!outcome) return "";
  const shares = SIDES.flatMap((side) => {
    const seeds = outcome.score[side] - stores[side];
    return seeds ? t.result.share(names[side], seeds) : [];
  });
  const left = holes.reduce((sum, seeds) => sum + seeds, 0);
  const leftovers = shares.length ? t.result.leftovers(t.list(shares)) : t.result.unclaimed(left);
  const isDrawnOnTime = outcome.reason === "time" && !outcome.winner;
  const why = isDrawnOnTime ? t.result.drawnOnTime : t.result.reasons[outcome.reason](names[outcome.subject]);
  return left && !game.end ? `${why} ${leftovers}` : why;
}

/** Who ends how far ahead, given a final margin for one side. */
export function outlook(value: number, exact: boolean, side: Side, names: Names): string {
  const [leader, margin] = [names[value > 0 ? side : other(side)], Math.round(Math.abs(value))];
  if (exact) return margin ? t.value.wins(leader, margin) : t.value.draw;
  return margin ? t.value.leads(leader, margin) : t.value.level;
}
