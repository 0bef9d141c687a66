// Questions about the steps of one move.

import { isDrop, isStore, placeOf } from "../board/places";
import { letter } from "../core/game";
import type { Side, Step } from "../core/wire";

export type StepOfKind<Kind extends Step["kind"]> = Extract<Step, { kind: Kind }>;

export function stepsOfKind<Kind extends Step["kind"]>(steps: Step[], kind: Kind): StepOfKind<Kind>[] {
  return steps.filter((step): step is StepOfKind<Kind> => step.kind === kind);
}

export function seedsCaptured(steps: Step[]): number {
  return stepsOfKind(steps, "capture").reduce((total, capture) => total + capture.seeds, 0);
}

export function seedsCapturedBy(steps: Step[], side: Side): number {
  return seedsCaptured(stepsOfKind(steps, "capture").filter((capture) => capture.by === side));
}

/** The place where the last seed fell. */
export function landingPlace(steps: Step[]): number | null {
  const lastDrop = steps.filter(isDrop).at(-1);
  return lastDrop ? placeOf(lastDrop) : null;
}

/** The letter of the hole where the last seed fell, or null if it fell in a store. */
export function landingLetter(steps: Step[]): string | null {
  const place = landingPlace(steps);
  return place === null || isStore(place) ? null : letter(place);
}
