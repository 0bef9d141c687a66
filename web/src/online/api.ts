// Online games as the server gives them, and what can be asked of it. docs/api.md has the protocol.

import * as v from "valibot";
import { bySide, newGame } from "../core/game";
import { Refused } from "../core/server";
import type * as wire from "../core/wire";
import { Count, CountBySide, End, Side } from "../state/schemas";
import { type Players, personOrSide, YOU } from "../text/player";

/** Null while the seat is empty. */
const Occupant = v.nullable(v.object({ name: v.nullable(v.string()) }));

export const Remote = v.object({
  id: v.string(),
  rules: v.string(),
  /** It grows with every change to the game. */
  revision: Count,
  moves: v.array(v.string()),
  state: v.object({ over: v.boolean(), winner: v.optional(v.string()), reason: v.optional(v.string()) }),
  players: v.object({ south: Occupant, north: Occupant }),
  clock: v.nullable(
    v.object({
      per_move: v.optional(Count),
      total: v.optional(Count),
      increment: v.optional(Count),
      /** In milliseconds, as the message was sent. */
      left: CountBySide,
      running: v.nullable(Side),
      /** The milliseconds before the running clock starts to fall, which are for showing the last move. */
      delay: Count,
    }),
  ),
  offer: v.nullable(v.object({ action: v.picklist(["draw", "takeback", "rematch"]), by: Side })),
  /** The id of the next game, once both have agreed to one. */
  rematch: v.nullable(v.string()),
  series: CountBySide,
  /** In seconds since 1970. */
  created: Count,
});

export type Remote = v.InferOutput<typeof Remote>;
export type RemoteClock = NonNullable<Remote["clock"]>;

/** An offer is accepted by making the same one. */
export type Action = "resign" | "draw" | "takeback" | "rematch" | "decline";

/** In seconds. */
export type TimeControl = { per_move: number } | { total: number; increment: number };

export interface GameRequest {
  rules: string;
  side: wire.Side | "random";
  name: string;
  clock?: TimeControl;
}

/** The ply and the revision say which position it is for, so that sending it twice does no harm. */
export interface MoveRequest {
  ply: number;
  move: string;
  revision: number;
}

export interface GameListener {
  onGame(game: Remote): void;
  onClose(): void;
}

/** A request throws `Refused` if the server says no, and any other error if it could not be heard. */
export interface GameServer {
  createGame(request: GameRequest): Promise<{ id: string; token: string; side: wire.Side }>;
  fetchGame(id: string): Promise<Remote>;
  /** Asked again with the same key, it gives the same seat. */
  join(id: string, request: { name: string; key: string }): Promise<{ token: string; side: wire.Side }>;
  findSeat(id: string, token: string): Promise<{ side: wire.Side }>;
  move(id: string, token: string, request: MoveRequest): Promise<Remote>;
  act(id: string, token: string, request: { action: Action; revision: number }): Promise<Remote>;
  /** Opens a socket that gives the game at once and at each change. Returns how to close it, unheard. */
  listen(id: string, listener: GameListener): () => void;
}

export function isNoSuchGame(error: unknown): boolean {
  return error instanceof Refused && error.status === 404;
}

export function gameOf({ rules, moves, state }: Remote): wire.GameText {
  // A game that ended on the board has a reason which is not an `End`, since its moves show it.
  const end = { reason: state.reason, winner: state.winner === "draw" ? null : state.winner };
  return { ...newGame(rules), moves: moves.join(""), end: v.is(End, end) ? end : null };
}

export function hasBothPlayers({ players }: Remote): boolean {
  return players.south !== null && players.north !== null;
}

/** Without `ownSide`, they are as an onlooker knows them. */
export function playersIn({ players }: Remote, ownSide?: wire.Side): Players {
  return bySide((side) => (side === ownSide ? YOU : personOrSide(players[side]?.name, side)));
}

export function startOf({ created }: Remote): Date {
  return new Date(1000 * created);
}
