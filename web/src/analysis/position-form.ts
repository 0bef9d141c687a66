// A position as the editor's fields hold it. Its notation is twelve holes, two stores and the side to
// move, joined by dashes: `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`. The library judges the position.

import type { Side } from "../core/wire";

const TURN_LETTERS = { south: "S", north: "N" };

export interface PositionForm {
  /** What is typed for each hole and store, by place. */
  bowls: string[];
  turn: Side;
}

export function formOf(position: string): PositionForm {
  const parts = position.split("-");
  return { bowls: parts.slice(0, -1), turn: parts.at(-1) === TURN_LETTERS.north ? "north" : "south" };
}

/** Whether a field is empty, or has a number, perhaps with the letter of an uur's owner. */
export function isCount(typed: string): boolean {
  return /^(\d+[sn]?)?$/i.test(typed.trim());
}

/** Every field must be a count, since a dash in one would split the notation in the wrong place. */
export function positionOf({ bowls, turn }: PositionForm): string {
  const counts = bowls.map((typed) => typed.trim() || "0");
  return [...counts, TURN_LETTERS[turn]].join("-");
}
