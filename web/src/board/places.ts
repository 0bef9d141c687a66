// A place is anywhere that a seed can be: a hole (0 to 11), a store or the sower's hand.

import { HOLES, sideOf } from "../core/game";
import type { Side, Step } from "../core/wire";

export const HOLES_PER_ROW = 6;
export const STORE = { south: 12, north: 13 } as const;
export const HAND = 14;

/** The places that are carved into the wood. */
export const BOWLS = [...HOLES, STORE.south, STORE.north];

export function isStore(place: number): boolean {
  return place === STORE.south || place === STORE.north;
}

export function ownerOf(bowl: number): Side {
  if (bowl === STORE.south) return "south";
  if (bowl === STORE.north) return "north";
  return sideOf(bowl);
}

/** A side's holes, in the order of sowing. */
export function rowOf(side: Side): number[] {
  return HOLES.filter((hole) => sideOf(hole) === side);
}

export function isDrop(step: Step): boolean {
  return step.kind === "drop" || step.kind === "dropInStore";
}

/** The bowl that a step is about, if it is about one. */
export function placeOf(step: Step): number | null {
  if (step.kind === "dropInStore") return STORE[step.side];
  if (step.kind === "moveAgain") return null;
  return step.hole;
}
