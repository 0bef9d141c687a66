// Shapes that several stored values and links have in common. They check what comes from outside, and
// their types hold them to the Rust.

import * as v from "valibot";
import type * as wire from "../core/wire";
import type { RulesApi } from "../environment";
import { NEEDS_NEWER_VERSION } from "./storage";

export const Side = v.picklist(["south", "north"]);
export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** In milliseconds since 1970. A `Date` cannot hold a time much later than the limit. */
export const Time = v.pipe(Count, v.maxValue(8e15));
export const Id = v.pipe(v.string(), v.hexadecimal());
export const Moves = v.pipe(v.string(), v.regex(/^[A-Fa-f]*$/));
/** Rust takes each as 32 bits. */
export const SmallCount = v.pipe(Count, v.maxValue(2 ** 32 - 1));
export const CountBySide = v.object({ south: SmallCount, north: SmallCount });

/** An ending that the moves do not show. */
export const EarlyEnd: v.GenericSchema<wire.EarlyEnd> = v.union([
  v.object({ reason: v.picklist(["resignation", "forfeit"]), winner: Side }),
  v.object({ reason: v.picklist(["time", "agreement"]), winner: v.nullable(Side) }),
]);

/** Only its shape is checked. */
export const Game: v.GenericSchema<wire.GameText> = v.object({
  rules: v.string(),
  start: v.nullable(v.string()),
  moves: Moves,
  end: v.nullable(EarlyEnd),
});

/** A game whose rule set exists, and whose every move is legal. */
export function legalGame(rules: RulesApi): v.GenericSchema<unknown, wire.GameText> {
  function whyIllegal({ input }: v.CheckIssue<wire.GameText>): string {
    return rules.isKnownRuleSet(input.rules) ? "an illegal game" : NEEDS_NEWER_VERSION;
  }
  return v.pipe(
    Game,
    v.check((game) => rules.isLegal(game), whyIllegal),
  );
}
