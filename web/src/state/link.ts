// A game in an address. The version comes last, so that a link which is cut short is noticed.

import * as v from "valibot";
import type { GameText, Side } from "../core/wire";
import type { RulesApi } from "../environment";
import { errorText, t } from "../text";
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
}

/** A problem is a sentence for the player. */
export type LinkReading = { linked: LinkedGame } | { problem: string };

export function linkTo(page: "analysis" | "review", { game, near, players = {} }: LinkedGame): string {
  const fields = {
    rules: game.rules,
    start: game.start,
    moves: game.moves,
    end: game.end?.reason,
    winner: game.end?.winner,
    near,
    south: players.south && encodePlayer(players.south),
    north: players.north && encodePlayer(players.north),
    v: VERSION,
  };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) {
    if (value) query.set(name, value);
  }
  return `#/${page}?${query}`;
}

export function readLink(query: URLSearchParams, rules: RulesApi): LinkReading {
  const version = query.get("v");
  if (Number(version) > Number(VERSION)) return { problem: t.link.newer };

  const ruleSet = query.get("rules");
  const end = query.has("end") ? { reason: query.get("end"), winner: query.get("winner") } : null;
  if (version !== VERSION || !ruleSet || !v.is(v.nullable(EarlyEnd), end))
    return { problem: t.link.cutShort };

  const written = { rules: ruleSet, start: query.get("start"), moves: query.get("moves") ?? "", end };
  const near = query.get("near") === "north" ? "north" : "south";
  const players = { south: readPlayer(query, "south"), north: readPlayer(query, "north") };
  try {
    return { linked: { game: rules.view(written).game, near, players } };
  } catch (error) {
    return { problem: t.link.damaged(errorText(error)) };
  }
}

function readPlayer(query: URLSearchParams, side: Side): Player | undefined {
  const name = query.get(side);
  if (!name) return undefined;
  return decodePlayer([...name].slice(0, LONGEST_NAME).join(""), side);
}
