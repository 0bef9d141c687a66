// Games on this device: the current one, and those that it replaced.

import * as v from "valibot";
import { type BySide, bySide, newGame, other, randomWord, USUAL_RULES } from "../core/game";
import type * as wire from "../core/wire";
import type { Environment, Rules } from "../environment";
import { Count, CountBySide, legalGame, Side } from "../state/schemas";
import type { StoredCollection, StoredValue } from "../state/storage";
import { type Players, SIDE_PLAYERS, YOU } from "../text/player";

export const TOP_LEVEL = 8;
/** A `Date` cannot hold a time much later than this. */
const LATEST_TIME = 8e15;

export interface SavedGame {
  /** Random hexadecimal digits. */
  id: string;
  /** In milliseconds since 1970. */
  started: number;
  game: wire.GameText;
  /** Null if two people share the device. */
  computer: wire.Side | null;
  level: number;
  /** The wins of each side's player before this game, and how many of them in a row. */
  series: BySide<number>;
  streaks: BySide<number>;
  /** Whether the offer to stop a decided game was turned down. */
  playsOn: boolean;
}

export type Setup = Pick<SavedGame, "computer" | "level"> & { rules: string };
export type Standing = Pick<SavedGame, "series" | "streaks">;

export const FIRST_SETUP: Setup = { rules: USUAL_RULES, computer: "north", level: 2 };

export class SavedGames {
  readonly current: StoredValue<SavedGame>;
  readonly past: StoredCollection<SavedGame>;

  constructor({ store, rules }: Environment) {
    const schema = v.object({
      id: v.pipe(v.string(), v.hexadecimal()),
      started: v.pipe(Count, v.maxValue(LATEST_TIME)),
      game: legalGame(rules),
      computer: v.nullable(Side),
      level: v.pipe(Count, v.minValue(1), v.maxValue(TOP_LEVEL)),
      series: CountBySide,
      streaks: CountBySide,
      playsOn: v.boolean(),
    });
    this.current = store.value("game", schema);
    this.past = store.collection("past", schema);
  }

  /** The game that it replaces joins the past games, unless no move was played in it. */
  makeCurrent(saved: SavedGame): void {
    const replaced = this.current.read();
    if (replaced?.game.moves) this.past.item(replaced.id).write(replaced);
    this.current.write(saved);
  }

  /** Every game that has a move: the current one, and then the others from the newest. */
  list(): SavedGame[] {
    const current = this.current.read();
    // A past game that was opened again has an older copy of itself there.
    const past = this.past.readAll().filter((saved) => saved.id !== current?.id);
    past.sort((first, second) => second.started - first.started);
    return current?.game.moves ? [current, ...past] : past;
  }
}

export function newSavedGame({ rules, computer, level }: Setup): SavedGame {
  return {
    id: randomWord(),
    started: Date.now(),
    game: newGame(rules),
    computer,
    level,
    series: bySide(() => 0),
    streaks: bySide(() => 0),
    playsOn: false,
  };
}

/** Wins, and wins in a row, with this game counted if it is over. */
export function standing({ game, series, streaks }: SavedGame, rules: Rules): Standing {
  const { outcome } = rules.view(game);
  if (!outcome) return { series, streaks };
  return {
    series: bySide((side) => series[side] + (side === outcome.winner ? 1 : 0)),
    streaks: bySide((side) => (side === outcome.winner ? streaks[side] + 1 : 0)),
  };
}

/** The next game of a series. The players change sides, and their wins go with them. */
export function rematch(saved: SavedGame, rules: Rules): SavedGame {
  const { series, streaks } = standing(saved, rules);
  const computer = saved.computer ? other(saved.computer) : null;
  return {
    ...newSavedGame({ rules: saved.game.rules, computer, level: saved.level }),
    series: bySide((side) => series[other(side)]),
    streaks: bySide((side) => streaks[other(side)]),
  };
}

export function playersOf({ computer, level }: SavedGame): Players {
  if (!computer) return SIDE_PLAYERS;
  return bySide((side) => (side === computer ? { kind: "computer", level } : YOU));
}

export function nearSideOf({ computer }: SavedGame): wire.Side {
  return computer ? other(computer) : "south";
}
