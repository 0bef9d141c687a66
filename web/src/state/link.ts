// A game in an address. The version comes last, so that a link which is cut short is noticed.

import * as v from "valibot";
import { USUAL_RULES } from "../core/game";
import type { GameText, Side } from "../core/wire";
import type { RulesApi } from "../environment";
import { errorText, t } from "../text/later";
import type { Player } from "../text/player";
import { decodePlayer, encodePlayer } from "./player-names";
import { EarlyEnd } from "./schemas";

const VERSION = "1";
/** In characters, as in a record. */
const LONGEST_NAME = 64;

export interface LinkedGame {
  game: GameText;
  /** The side that is drawn nearest. */
  near?: Side;
  players?: { south?: Player; north?: Player };
  /** How many of its moves are played on the board. Without it, all are. */
  at?: number;
}

/** A problem is a sentence for the player. */
export type LinkReading = { linked: LinkedGame } | { problem: string };

export function linkTo(page: "analysis" | "review", { game, near, players = {}, at }: LinkedGame): string {
  return addressWith(page, {
    rules: game.rules,
    start: game.start,
    moves: game.moves,
    end: game.end?.reason,
    winner: game.end?.winner,
    near,
    south: nameInLink(players.south),
    north: nameInLink(players.north),
    at: at?.toString(),
  });
}

/** The fields that are empty are left out. */
export function addressWith(page: string, fields: Record<string, string | null | undefined>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ ...fields, v: VERSION })) {
    if (value) query.set(name, value);
  }
  return `#/${page}?${query}`;
}

/** Null if a link is whole, and of a version that can be read. */
export function versionProblem(query: URLSearchParams): string | null {
  const version = query.get("v");
  if (Number(version) > Number(VERSION)) return t.link.newer;
  return version === VERSION ? null : t.link.cutShort;
}

/** The place that an address names, if it is one from 0 to `last`. */
export function readPlace(query: URLSearchParams, last: number): number | undefined {
  const written = query.get("at") ?? "";
  return /^\d+$/.test(written) && Number(written) <= last ? Number(written) : undefined;
}

export function readLink(query: URLSearchParams, rules: RulesApi): LinkReading {
  const problem = versionProblem(query);
  if (problem) return { problem };

  const ruleSet = query.get("rules");
  const end = query.has("end") ? { reason: query.get("end"), winner: query.get("winner") } : null;
  if (!ruleSet || !v.is(v.nullable(EarlyEnd), end)) return { problem: t.link.cutShort };

  const written = { rules: ruleSet, start: query.get("start"), moves: query.get("moves") ?? "", end };
  const near = query.get("near") === "north" ? "north" : "south";
  const players = { south: readPlayer(query, "south"), north: readPlayer(query, "north") };
  try {
    const { game } = rules.view(written);
    return { linked: { game, near, players, at: readPlace(query, game.moves.length) } };
  } catch (error) {
    return { problem: t.link.damaged(errorText(error)) };
  }
}

/** A link that has only moves, from the start of the usual game. */
export function readMoves(query: URLSearchParams, rules: RulesApi): { game: GameText } | { problem: string } {
  const withRules = new URLSearchParams({
    rules: USUAL_RULES,
    moves: query.get("moves") ?? "",
    v: query.get("v") ?? "",
  });
  const reading = readLink(withRules, rules);
  return "linked" in reading ? { game: reading.linked.game } : reading;
}

function readPlayer(query: URLSearchParams, side: Side): Player | undefined {
  const name = query.get(side);
  if (!name) return undefined;
  return decodePlayer([...name].slice(0, LONGEST_NAME).join(""), side);
}

/** A side needs none, and is then named in the language of whoever opens the link. */
function nameInLink(player: Player | undefined): string | undefined {
  return player && player.kind !== "side" ? encodePlayer(player) : undefined;
}
