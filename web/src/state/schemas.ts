import * as v from "valibot";
import { newGame } from "../core/game";
import { isSound } from "../core/rules";

export const Side = v.picklist(["south", "north"]);
export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const Level = v.pipe(Count, v.minValue(1), v.maxValue(8));
export const Score = v.object({ south: Count, north: Count });

export const Rules = v.pipe(
  v.string(),
  v.check((rules) => isSound(newGame(rules))),
);

export const End = v.object({
  reason: v.picklist(["resignation", "time", "forfeit", "agreement"]),
  winner: v.nullable(Side),
});

export const Game = v.object({
  rules: v.string(),
  start: v.nullable(v.string()),
  moves: v.pipe(v.string(), v.regex(/^[A-Fa-f]*$/)),
  end: v.nullable(End),
});

export const SoundGame = v.pipe(
  Game,
  v.check((game) => isSound(game)),
);
