// The games on this device.

import * as v from "valibot";
import { bySide, newGame, USUAL_RULES } from "../core/game";
import type * as wire from "../core/wire";
import type { RulesApi, Stores } from "../environment";
import { randomId } from "../platform/random";
import { Documents, type StoredDocument } from "../state/documents";
import { Count, CountBySide, Id, legalGame, Moves, Side, SmallCount, Time } from "../state/schemas";
import type { Schema } from "../state/storage";

export const TOP_LEVEL = 8;

/** One of two people who share the device. Their number stays with them when they change sides. */
const Person = v.object({ number: Count, name: v.string() });

/** What the engine made of the player's moves in a finished game against it. */
const Appraisal = v.object({
  /** The seeds of margin that they gave up. */
  givenAway: v.number(),
  /** The costliest, each with every legal move's value, the best first. */
  mistakes: v.array(
    v.object({
      ply: Count,
      moves: v.array(v.object({ hole: Count, value: v.number(), exact: v.boolean(), line: Moves })),
    }),
  ),
});

export type Person = v.InferOutput<typeof Person>;
export type Appraisal = v.InferOutput<typeof Appraisal>;

export interface SavedGame extends StoredDocument {
  /** In milliseconds since 1970. */
  started: number;
  game: wire.GameText;
  /** Null if two people share the device. */
  computer: wire.Side | null;
  level: number;
  /** Null against the computer, and for two people known only by their sides. */
  people: wire.BySide<Person> | null;
  /** The wins of each side's player before this game. Its name is a released spelling, which saved data has. */
  series: wire.BySide<number>;
  /** How many of those were the latest games in a row. */
  streaks: wire.BySide<number>;
  /** As it stood before this game. Null for a game that is not part of a match. */
  match: wire.MatchScore | null;
  /** Whether the offer to stop a decided game was turned down. */
  playsOn: boolean;
  /** The moves that were taken back, while they can still be put back. */
  undone: string;
  /** Whether it is a second try at a game that had ended. */
  isSecondTry: boolean;
  /** The id of the game that followed it. */
  next: string | null;
  appraisal: Appraisal | null;
}

export interface Setup extends Pick<SavedGame, "computer" | "level"> {
  rules: string;
  start?: string | null;
  /** For two people. An empty name is none. */
  names?: wire.BySide<string>;
  /** The length of the match. */
  games?: number;
}

export const FIRST_SETUP: Setup = { rules: USUAL_RULES, computer: "north", level: 2 };

/** The optional fields are those that the first release did not store. */
export function savedGameSchema(rules: RulesApi): Schema<SavedGame> {
  const Match = v.object({ length: SmallCount, played: SmallCount, wins: CountBySide, seeds: CountBySide });
  const fields = v.object({
    id: Id,
    changed: v.optional(Time),
    started: Time,
    game: legalGame(rules),
    computer: v.nullable(Side),
    level: v.pipe(Count, v.minValue(1), v.maxValue(TOP_LEVEL)),
    people: v.nullish(v.object({ south: Person, north: Person }), null),
    series: CountBySide,
    streaks: CountBySide,
    match: v.nullish(Match, null),
    playsOn: v.boolean(),
    undone: v.optional(Moves, ""),
    isSecondTry: v.optional(v.boolean(), false),
    next: v.nullish(Id, null),
    appraisal: v.nullish(Appraisal, null),
  });
  return v.pipe(
    fields,
    v.transform((saved) => ({ ...saved, changed: saved.changed ?? saved.started })),
  );
}

export class SavedGames extends Documents<SavedGame> {
  constructor({ persistence, rules }: Stores) {
    super(persistence, "game", savedGameSchema(rules));
  }

  /** Saves a new game. The one before is dropped only if nothing has happened in it. */
  begin(saved: SavedGame): SavedGame {
    const previous = this.latest();
    if (previous && isBlank(previous)) this.item(previous.id).remove();
    return this.save(saved);
  }

  /** Those that are worth listing, the most recently played first. */
  played(): SavedGame[] {
    return this.list().filter((saved) => !isBlank(saved));
  }
}

function isBlank(saved: SavedGame): boolean {
  const { game, undone } = saved;
  return !game.moves && !game.end && !undone && !carriesScore(saved);
}

/** Whether earlier games count towards its match or its series. */
export function carriesScore({ match, series }: SavedGame): boolean {
  return Boolean(match?.played) || series.south + series.north > 0;
}

export function newSavedGame({ rules, start, computer, level, names, games = 1 }: Setup): SavedGame {
  const none = bySide(() => 0);
  const south = { number: 1, name: names?.south ?? "" };
  const north = { number: 2, name: names?.north ?? "" };
  return {
    id: randomId(),
    changed: Date.now(),
    started: Date.now(),
    game: newGame(rules, start),
    computer,
    level,
    people: computer ? null : { south, north },
    series: none,
    streaks: none,
    match: games > 1 ? { length: games, played: 0, wins: none, seeds: none } : null,
    playsOn: false,
    undone: "",
    isSecondTry: false,
    next: null,
    appraisal: null,
  };
}

/** The choices that a game was set up with. */
export function setupOf({ game, computer, level, match }: SavedGame): Setup {
  return { rules: game.rules, start: game.start, computer, level, games: match?.length };
}
