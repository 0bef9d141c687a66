// Shapes that several stored values, links and answers from the server have in common.

import * as v from "valibot";
import type { Rules } from "../environment";

export const Side = v.picklist(["south", "north"]);
export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const CountBySide = v.object({ south: Count, north: Count });

/** An ending that the moves do not show. */
export const End = v.object({
  reason: v.picklist(["resignation", "time", "forfeit", "agreement"]),
  winner: v.nullable(Side),
});

const Game = v.object({
  rules: v.string(),
  start: v.nullable(v.string()),
  moves: v.pipe(v.string(), v.regex(/^[A-Fa-f]*$/)),
  end: v.nullable(End),
});

/** A game whose rule set exists, and whose every move is legal. */
export function legalGame(rules: Rules): v.GenericSchema<unknown, v.InferOutput<typeof Game>> {
  return v.pipe(
    Game,
    v.check((game) => rules.isSound(game)),
  );
}
