// An online game as its player last saw it. It is stored with their seat, so that the board and the list of
// games have something to show with no connection, and so that the app knows whose move it is.

import * as v from "valibot";
import { bySide, moverOf } from "../core/game";
import type { Side as SideName } from "../core/wire";
import { Count, CountBySide, Game, Moves, Side, Time } from "../state/schemas";
import { hasBothPlayers, type RemoteGame } from "./api";

const Player = v.nullable(v.object({ name: v.nullable(v.string()) }));

const Clock = v.object({
  per_move: v.optional(Count),
  total: v.optional(Count),
  increment: v.optional(Count),
  left: v.object({ south: Count, north: Count }),
  running: v.nullable(Side),
  delay: Count,
});

/** The parts of a game that are still worth showing later. */
const Lasting = v.object({
  id: v.string(),
  revision: Count,
  created: Count,
  game: Game,
  state: v.object({ over: v.boolean(), legal: v.array(Moves) }),
  players: v.object({ south: Player, north: Player }),
  clock: v.nullable(Clock),
  wait: v.nullable(v.object({ length: Count, left: v.nullable(Count) })),
  takebacks: v.boolean(),
  listed: v.boolean(),
  offer: v.nullable(v.object({ action: v.picklist(["draw", "takeback", "rematch"]), by: Side })),
  rematch: v.nullable(v.string()),
  series: CountBySide,
  standing: v.object({ wins: CountBySide, streaks: CountBySide }),
  match: v.nullable(v.object({ length: Count, played: Count, wins: CountBySide, seeds: CountBySide })),
  match_goes_on: v.boolean(),
  event: v.nullable(v.object({ id: v.string(), round: Count, stopped: v.boolean() })),
});

export const LastSeen = v.object({ remote: Lasting, at: Time });
export type LastSeen = v.InferOutput<typeof LastSeen>;

export function seenNow(remote: RemoteGame): LastSeen {
  return v.parse(LastSeen, { remote, at: Date.now() });
}

export function restored({ remote }: LastSeen): RemoteGame {
  return { ...remote, present: bySide(() => false), greetings: bySide(() => null), answered: null };
}

/** Null until both have joined, and once the game is over. */
export function sideToMove(remote: Pick<RemoteGame, "players" | "state">): SideName | null {
  const [legalMove] = remote.state.legal;
  return legalMove && hasBothPlayers(remote) ? moverOf(legalMove) : null;
}
