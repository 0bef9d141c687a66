// Online games as the server gives them, and this device's seats in them.

import * as v from "valibot";
import { newGame } from "../core/game";
import { call, server } from "../core/server";
import type { GameText } from "../core/wire";
import { Count, End, Score, Side } from "../state/schemas";
import { Shelves } from "../state/storage";

const Player = v.nullable(v.object({ name: v.nullable(v.string()) }));

export const Remote = v.object({
  id: v.string(),
  rules: v.string(),
  revision: Count,
  moves: v.array(v.string()),
  state: v.object({ over: v.boolean(), winner: v.optional(v.string()), reason: v.optional(v.string()) }),
  players: v.object({ south: Player, north: Player }),
  clock: v.nullable(
    v.object({
      per_move: v.optional(Count),
      total: v.optional(Count),
      increment: v.optional(Count),
      left: Score,
      running: v.nullable(Side),
      delay: Count,
    }),
  ),
  offer: v.nullable(v.object({ action: v.picklist(["draw", "takeback", "rematch"]), by: Side })),
  rematch: v.nullable(v.string()),
  series: Score,
  created: Count,
});

export type Remote = v.InferOutput<typeof Remote>;
export type Action = "resign" | "draw" | "takeback" | "rematch" | "decline";

/** In seconds. */
export interface Control {
  per_move?: number;
  total?: number;
  increment?: number;
}

const Seat = v.object({ id: v.string(), token: v.string(), side: Side, taken: Count });
export type Seat = v.InferOutput<typeof Seat>;

export const seats = new Shelves("seat", Seat);
/** Kept from before a join is sent, so that a lost answer does not lose the seat. */
export const retryKeys = new Shelves("joining", v.string());

export function keepSeat(seat: Omit<Seat, "taken">): Seat {
  const kept = { ...seat, taken: Date.now() };
  seats.of(seat.id).write(kept);
  return kept;
}

export const pathOf = (id: string): string => `api/games/${encodeURIComponent(id)}`;
export const fetchGame = (id: string): Promise<Remote> => call(Remote, pathOf(id));

export async function createGame(body: object): Promise<Seat> {
  return keepSeat(await call(v.omit(Seat, ["taken"]), "api/games", { body }));
}

export function gameOf({ rules, moves, state }: Remote): GameText {
  const end = { reason: state.reason, winner: state.winner === "draw" ? null : state.winner };
  return { ...newGame(rules), moves: moves.join(""), end: v.is(End, end) ? end : null };
}

export const hasBoth = ({ players }: Remote): boolean => Boolean(players.south && players.north);

const isLoopback = (url: string): boolean =>
  /^(localhost|.+\.localhost|127\..+|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);

/** An address in the app for another device to open, and whether only this computer can. */
export async function addressFor(route: string): Promise<{ url: string; isLocal: boolean }> {
  const { public_url, lan_url } = await server();
  const here = new URL("./", location.href).href;
  const base = public_url ?? (isLoopback(here) ? lan_url : null) ?? here;
  return { url: base + route, isLocal: isLoopback(base) };
}
