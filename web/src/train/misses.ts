// The positions in which the learner let a win slip. They come back by spaced repetition: the next day, and
// then after longer gaps, until each has been found three times running.

import * as v from "valibot";
import { newGame, USUAL_RULES, withMoves } from "../core/game";
import type { Stores } from "../environment";
import { dayOf, daysAfter } from "../state/days";
import { Count, Moves } from "../state/schemas";
import type { Persistence, StoredValue } from "../state/storage";

const Miss = v.object({
  /** The day from which it comes back. */
  due: v.pipe(v.string(), v.isoDate()),
  /** How many times running it has been found since. */
  found: Count,
});
/** By the moves that lead to the position. */
const Misses = v.record(Moves, Miss);

export type Misses = v.InferOutput<typeof Misses>;

/** In days, by how many times a position has been found. */
const GAPS = [1, 3, 7];

export function storedMisses(persistence: Persistence): StoredValue<Misses> {
  return persistence.value("missed-wins", Misses);
}

export function noteMissed(persistence: Persistence, moves: string, today: Date): void {
  storedMisses(persistence).update((misses) => scheduled(misses ?? {}, moves, 0, today));
}

/** A miss that was found when it was due. `gap` is in days, and null if it will not come back. */
export interface Found {
  gap: number | null;
}

/** Null if the position was not due, since to find it again sooner shows nothing. */
export function noteFound(persistence: Persistence, moves: string, today: Date): Found | null {
  const stored = storedMisses(persistence);
  const miss = stored.read()?.[moves];
  if (!miss || miss.due > dayOf(today)) return null;
  stored.update((misses) => scheduled(misses ?? {}, moves, miss.found + 1, today));
  return { gap: GAPS[miss.found + 1] ?? null };
}

function scheduled(misses: Misses, moves: string, found: number, today: Date): Misses {
  const changed = { ...misses };
  const gap = GAPS[found];
  if (gap === undefined) delete changed[moves];
  else changed[moves] = { due: dayOf(daysAfter(today, gap)), found };
  return changed;
}

/** The moves that lead to each, the longest overdue first. */
export function dueMisses({ persistence, rules }: Stores, today: Date): string[] {
  const misses = Object.entries(storedMisses(persistence).read() ?? {});
  return misses
    .filter(([, { due }]) => due <= dayOf(today))
    .sort(([, first], [, second]) => first.due.localeCompare(second.due))
    .map(([moves]) => moves)
    .filter((moves) => rules.isLegal(withMoves(newGame(USUAL_RULES), moves)));
}

/** How many come back on some later day. */
export function laterMissCount(persistence: Persistence, today: Date): number {
  return Object.values(storedMisses(persistence).read() ?? {}).filter(({ due }) => due > dayOf(today)).length;
}

/** For a backup. Where both have a position, the one that is due later stands. */
export function allMisses(incoming: Misses, existing: Misses): Misses {
  const misses = { ...existing };
  for (const [moves, miss] of Object.entries(incoming)) {
    if (miss.due > (existing[moves]?.due ?? "")) misses[moves] = miss;
  }
  return misses;
}
