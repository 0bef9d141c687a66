// Games on this device: the current one, and those that it replaced.

import * as v from "valibot";
import { type BySide, bySide, newGame, other, randomWord, USUAL_RULES } from "../core/game";
import { view } from "../core/rules";
import type { Side as SideName } from "../core/wire";
import { Count, Level, Score, Side, SoundGame } from "../state/schemas";
import { Shelf, Shelves } from "../state/storage";
import { t } from "../text";

const Saved = v.object({
  id: v.pipe(v.string(), v.hexadecimal()),
  started: v.pipe(Count, v.maxValue(8e15)),
  game: SoundGame,
  computer: v.nullable(Side),
  level: Level,
  /** The wins of each side's player before this game, and how many of them in a row. */
  series: Score,
  streaks: Score,
  /** Whether the offer to stop a decided game was turned down. */
  playsOn: v.boolean(),
});

export type Saved = v.InferOutput<typeof Saved>;
export type Setup = Pick<Saved, "computer" | "level"> & { rules: string };

export const current = new Shelf("game", Saved);
export const past = new Shelves("past", Saved);

export const FIRST_SETUP: Setup = { rules: USUAL_RULES, computer: "north", level: 2 };

export function fresh({ rules, computer, level }: Setup): Saved {
  const [series, streaks] = [bySide(() => 0), bySide(() => 0)];
  return {
    id: randomWord(),
    started: Date.now(),
    game: newGame(rules),
    computer,
    level,
    series,
    streaks,
    playsOn: false,
  };
}

/** Makes a game the current one. The one that it replaces joins the past games. */
export function makeCurrent(saved: Saved): void {
  const replaced = current.read();
  if (replaced?.game.moves) past.of(replaced.id).write(replaced);
  current.write(saved);
}

/** Wins, and wins in a row, with this game counted if it is over. */
export function standing({ game, series, streaks }: Saved): Pick<Saved, "series" | "streaks"> {
  const { outcome } = view(game);
  if (!outcome) return { series, streaks };
  const won = (side: SideName): number => Number(outcome.winner === side);
  return {
    series: bySide((side) => series[side] + won(side)),
    streaks: bySide((side) => (streaks[side] + 1) * won(side)),
  };
}

export function rematch(saved: Saved): Saved {
  const { series, streaks } = standing(saved);
  const next = fresh({
    ...saved,
    rules: saved.game.rules,
    computer: saved.computer && other(saved.computer),
  });
  return {
    ...next,
    series: bySide((side) => series[other(side)]),
    streaks: bySide((side) => streaks[other(side)]),
  };
}

export function namesOf({ computer, level }: Saved): BySide<string> {
  if (!computer) return t.sides;
  return bySide((side) => (side === computer ? t.levels.name(level) : t.you));
}

export function nearSide({ computer }: Saved): SideName {
  return computer ? other(computer) : "south";
}
