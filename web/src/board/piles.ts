// Which seed lies where. Each seed has an id that it keeps, so that it can be seen to travel.

import type { Step } from "../core/wire";
import { HAND, STORE } from "./places";

/** For each place, the ids of its seeds in the order that they arrived. */
export type Piles = readonly (readonly number[])[];

/** Piles with the given count in each place, reached by moving as few seeds as possible. */
export function rearranged(piles: Piles, counts: readonly number[]): Piles {
  const result = counts.map((count, place) => piles[place]?.slice(0, count) ?? []);
  const staying = new Set(result.flat());
  let nextId = 0;
  for (const [place, count] of counts.entries()) {
    const pile = result[place] as number[];
    while (pile.length < count) {
      if (!staying.has(nextId)) pile.push(nextId);
      nextId++;
    }
  }
  return result;
}

export function afterStep(piles: Piles, step: Step): Piles {
  switch (step.kind) {
    case "lift":
      return transferred(piles, step.hole, HAND, step.seeds);
    case "drop":
      return transferred(piles, HAND, step.hole, 1);
    case "dropInStore":
      return transferred(piles, HAND, STORE[step.side], 1);
    case "capture":
      return transferred(piles, step.hole ?? HAND, STORE[step.by], step.seeds);
    case "uur":
      return transferred(piles, step.facing, step.hole, 1);
    case "leftovers":
      return step.to ? transferred(piles, step.hole, STORE[step.to], step.seeds) : piles;
    case "skip":
    case "noCapture":
    case "moveAgain":
      return piles;
  }
}

/** Takes seeds from the top of one pile to the top of another. */
function transferred(piles: Piles, from: number, to: number, seeds: number): Piles {
  const source = piles[from] ?? [];
  const target = piles[to] ?? [];
  const staying = source.length - seeds;
  const after = [...piles];
  after[from] = source.slice(0, staying);
  after[to] = [...target, ...source.slice(staying)];
  return after;
}
