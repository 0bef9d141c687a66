// Keeps this device's online games up to date while their pages are not open.

import { type GameServer, isNoSuchGame, type RemoteGame } from "./api";
import type { Seat, Seats } from "./seats";

/** A browser has six connections to a server, and the open page needs some. */
const REQUESTS_AT_ONCE = 3;

export interface Watching {
  seats: Seats;
  server: GameServer;
  announceTurn(remote: RemoteGame): void;
}

/** Asks after these games, and after any rematch that they have led to. Says whether the server answered. */
export async function refreshGames(wanted: Seat[], watching: Watching): Promise<boolean> {
  const { seats, server, announceTurn } = watching;
  const ids = wanted.map((seat) => seat.id);
  let isReachable = true;

  async function refresh(id: string): Promise<void> {
    try {
      const remote = await server.fetchGame(id);
      if (seats.remember(remote).turnHasCome) announceTurn(remote);
      const rematch = remote.rematch ? seats.in(remote.rematch).read() : null;
      if (rematch && !rematch.seen) ids.push(rematch.id);
    } catch (error) {
      if (isNoSuchGame(error)) seats.noteGone(id);
      else isReachable = false;
    }
  }

  async function workThroughIds(): Promise<void> {
    for (let id = ids.shift(); id !== undefined && isReachable; id = ids.shift()) await refresh(id);
  }

  await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, workThroughIds));
  return isReachable;
}
