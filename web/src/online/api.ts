// What can be asked of the game server. docs/api.md has the protocol, and its types are generated.

import { bySide } from "../core/game";
import { Refused } from "../core/server";
import type { Side } from "../core/wire";
import type * as server from "../generated/server";
import { type Player, type Players, personOrSide, YOU } from "../text/player";

/** The server's game, less the fields that only repeat others. */
export type RemoteGame = Omit<server.OnlineGameView, "rules" | "moves" | "state"> & {
  state: Pick<server.OnlineGameView["state"], "over" | "legal">;
};

/** The refusals which only mean that something else happened first. */
const TOO_LATE = ["server.stale_move", "server.stale_action", "server.game_over"];

export interface GameListener {
  /** Those of the seats whose players are to be shown as present. */
  tokens: string[];
  onGame(game: RemoteGame): void;
  onClose(): void;
}

/** A request throws `Refused` if the server says no, and any other error if it could not be heard. */
export interface GameServer {
  createGame(request: server.CreateRequest): Promise<server.Created>;
  fetchGame(id: string): Promise<RemoteGame>;
  /** Asked again with the same key, it gives the same seat. */
  join(id: string, request: server.JoinRequest): Promise<server.Joined>;
  findSeat(id: string, token: string): Promise<server.Seated>;
  /** The request says which position it is for, so sending it twice does no harm. */
  move(id: string, token: string, request: server.MoveRequest): Promise<RemoteGame>;
  /** An offer is accepted by making the same one. */
  act(id: string, token: string, request: server.ActionRequest): Promise<RemoteGame>;
  greet(id: string, token: string, request: server.GreetingRequest): Promise<RemoteGame>;
  listChallenges(): Promise<{ games: RemoteGame[] }>;
  /** Opens a socket that gives the game at once and at each change. Returns how to close it, unheard. */
  listen(id: string, listener: GameListener): () => void;
}

export function isNoSuchGame(error: unknown): boolean {
  return error instanceof Refused && error.status === 404;
}

export function isTooLate({ reason }: Refused): boolean {
  return TOO_LATE.includes(reason.id);
}

/** For a game with a free seat. The player is null if they gave no name. */
export function inviterOf({ players, present }: RemoteGame): { player: Player | null; isPresent: boolean } {
  const side = players.south ? "south" : "north";
  const name = players[side]?.name;
  return { player: name ? { kind: "person", name } : null, isPresent: present[side] };
}

export function hasBothPlayers({ players }: Pick<RemoteGame, "players">): boolean {
  return players.south !== null && players.north !== null;
}

/** Without `ownSide`, they are as an onlooker knows them. */
export function playersIn({ players }: RemoteGame, ownSide?: Side): Players {
  return bySide((side) => (side === ownSide ? YOU : personOrSide(players[side]?.name, side)));
}

export function startOf({ created }: RemoteGame): Date {
  return new Date(1000 * created);
}
