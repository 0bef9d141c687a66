// What can be asked of the game server. docs/api.md has the protocol, and its types are generated.

import { bySide } from "../core/game";
import { Refused } from "../core/server";
import type { Side } from "../core/wire";
import type * as server from "../generated/server";
import { type Players, personOrSide, YOU } from "../text/player";

export interface GameListener {
  onGame(game: server.OnlineGameView): void;
  onClose(): void;
}

/** A request throws `Refused` if the server says no, and any other error if it could not be heard. */
export interface GameServer {
  createGame(request: server.CreateRequest): Promise<server.Created>;
  fetchGame(id: string): Promise<server.OnlineGameView>;
  /** Asked again with the same key, it gives the same seat. */
  join(id: string, request: server.JoinRequest): Promise<server.Joined>;
  findSeat(id: string, token: string): Promise<server.Seated>;
  /** The request says which position it is for, so sending it twice does no harm. */
  move(id: string, token: string, request: server.MoveRequest): Promise<server.OnlineGameView>;
  /** An offer is accepted by making the same one. */
  act(id: string, token: string, request: server.ActionRequest): Promise<server.OnlineGameView>;
  /** Opens a socket that gives the game at once and at each change. Returns how to close it, unheard. */
  listen(id: string, listener: GameListener): () => void;
}

export function isNoSuchGame(error: unknown): boolean {
  return error instanceof Refused && error.status === 404;
}

export function hasBothPlayers({ players }: server.OnlineGameView): boolean {
  return players.south !== null && players.north !== null;
}

/** Without `ownSide`, they are as an onlooker knows them. */
export function playersIn({ players }: server.OnlineGameView, ownSide?: Side): Players {
  return bySide((side) => (side === ownSide ? YOU : personOrSide(players[side]?.name, side)));
}

export function startOf({ created }: server.OnlineGameView): Date {
  return new Date(1000 * created);
}
