// Which seed lies where. Seeds keep their identity, so that each can be seen to travel.

import type { Step, View } from "../core/wire";
import { HAND, STORE } from "./geometry";

/** The seeds' ids in each place, in the order that they came. */
export type Piles = number[][];

/** A final position still has its leftovers in the holes. They are shown where they ended up. */
export function countsOf({ holes, stores, outcome }: View): number[] {
  const score = outcome?.score ?? stores;
  const isCleared = score.south + score.north > stores.south + stores.north;
  return [...holes.map((seeds) => (isCleared ? 0 : seeds)), score.south, score.north, 0];
}

/** Reaches these counts by moving as few seeds as it can. */
export function rearranged(piles: Piles, counts: number[]): Piles {
  const kept = counts.map((count, place) => (piles[place] ?? []).slice(0, count));
  const used = new Set(kept.flat());
  let id = 0;
  for (const [place, pile] of kept.entries()) {
    for (; pile.length < (counts[place] ?? 0); id++) if (!used.has(id)) pile.push(id);
  }
  return kept;
}

export function applyStep(piles: Piles, step: Step): void {
  const move = (from: number, to: number, seeds: number): void => {
    const pile = piles[from] ?? [];
    piles[to]?.push(...pile.splice(pile.length - seeds));
  };
  if (step.kind === "lift") move(step.hole, HAND, step.seeds);
  else if (step.kind === "drop") move(HAND, step.hole, 1);
  else if (step.kind === "dropInStore") move(HAND, STORE[step.side], 1);
  else if (step.kind === "capture") move(step.hole ?? HAND, STORE[step.by], step.seeds);
  else if (step.kind === "uur") move(step.facing, step.hole, 1);
  else if (step.kind === "leftovers" && step.to) move(step.hole, STORE[step.to], step.seeds);
}

/** The place that a step is about. */
export function placeOf(step: Step): number | null {
  if (step.kind === "dropInStore") return STORE[step.side];
  return step.kind === "moveAgain" ? null : step.hole;
}
