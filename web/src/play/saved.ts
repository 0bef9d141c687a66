// Games on this device: the current one, and those that it replaced.

import * as v from "valibot";
import { bySide, newGame, other, USUAL_RULES } from "../core/game";
import type * as wire from "../core/wire";
import type { Environment, RulesApi } from "../environment";
import { randomId } from "../platform/random";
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
  /** The wins of each side's player before this game. Its name is a released spelling, which saved data has. */
  series: wire.BySide<number>;
  /** How many of those were the latest games in a row. */
  streaks: wire.BySide<number>;
  /** Whether the offer to stop a decided game was turned down. */
  playsOn: boolean;
}

export type Setup = Pick<SavedGame, "computer" | "level"> & { rules: string };

export const FIRST_SETUP: Setup = { rules: USUAL_RULES, computer: "north", level: 2 };

export class SavedGames {
  readonly current: StoredValue<SavedGame>;
  readonly past: StoredCollection<SavedGame>;

  constructor({ persistence, rules }: Environment) {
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
    this.current = persistence.value("game", schema);
    this.past = persistence.collection("past", schema);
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
    id: randomId(),
    started: Date.now(),
    game: newGame(rules),
    computer,
    level,
    series: bySide(() => 0),
    streaks: bySide(() => 0),
    playsOn: false,
  };
}

/** The score of the games that led to this one. */
export function earlierGames({ series, streaks }: SavedGame): wire.Series {
  return { wins: series, streaks };
}

/** The next game of a series. The players change sides, and their wins go with them. */
export function rematch(saved: SavedGame, rules: RulesApi): SavedGame {
  const standing = rules.seriesIncluding(earlierGames(saved), saved.game);
  const { wins, streaks } = rules.seriesSwapped(standing);
  const computer = saved.computer ? other(saved.computer) : null;
  const next = newSavedGame({ rules: saved.game.rules, computer, level: saved.level });
  return { ...next, series: wins, streaks };
}

export function playersOf({ computer, level }: SavedGame): Players {
  if (!computer) return SIDE_PLAYERS;
  return bySide((side) => (side === computer ? { kind: "computer", level } : YOU));
}

export function nearSideOf({ computer }: SavedGame): wire.Side {
  return computer ? other(computer) : "south";
}
