// Training in an address: `#/train/south`, `#/train/north`, `#/train/missed` or `#/train?moves=Cf&v=1`.

import type { GameText } from "../core/wire";
import type { RulesApi } from "../environment";
import { addressWith, readMoves } from "../state/link";
import type { Route } from "../state/route.svelte";
import { t } from "../text/later";

const COURSES = ["south", "north", "missed"] as const;

/** A new game as one side, the missed positions, or a game in which the learner is to move. */
export type TrainingRequest = (typeof COURSES)[number] | GameText;

export function trainingAddress({ moves }: GameText): string {
  return addressWith("train", { moves });
}

/** Null for the plain address. A problem is a sentence for the player. */
export function readTrainingAddress(
  { parts, query }: Route,
  rules: RulesApi,
): { request: TrainingRequest } | { problem: string } | null {
  if (parts[0]) {
    const course = COURSES.find((name) => name === parts[0]);
    return course ? { request: course } : { problem: t.app.noSuchPage };
  }
  if (query.toString() === "") return null;
  const reading = readMoves(query, rules);
  return "game" in reading ? { request: reading.game } : reading;
}
