// Sends a stored move until the server answers it. Sending one twice does no harm.

import { Refused } from "../core/server";
import type { MoveRequest, OnlineGameView } from "../generated/server";
import type { Timer } from "../platform/timer";
import type { GameServer } from "./api";
import type { Seats } from "./seats";

/** In milliseconds. */
export const RETRY_DELAY = 1000;

export interface Sending {
  gameId: string;
  seats: Seats;
  server: GameServer;
  timer: Timer;
  /** Once it is aborted, the move stays stored for another page to send. */
  signal: AbortSignal;
  /** Called at each try that gets no answer. */
  onSilence(): void;
}

/** Null if there is no such move, or if it is cancelled or aborted first. */
export async function sendUnsentMove(sending: Sending): Promise<OnlineGameView | Refused | null> {
  const { gameId, seats, timer, signal } = sending;
  const stored = seats.unsentMove(gameId);
  const move = stored.read();
  // It may be cancelled, or a later move may take its place, during any wait.
  const isStillUnsent = (): boolean => stored.read() === move;
  while (move && !signal.aborted && isStillUnsent()) {
    const answer = await tryOnce(move, sending);
    if (answer) {
      if (isStillUnsent()) stored.remove();
      return answer;
    }
    if (!signal.aborted && isStillUnsent()) sending.onSilence();
    await timer.sleep(RETRY_DELAY, signal);
  }
  return null;
}

async function tryOnce(
  move: MoveRequest,
  { gameId, seats, server }: Sending,
): Promise<OnlineGameView | Refused | null> {
  const token = seats.in(gameId).read()?.token ?? "";
  try {
    return await server.move(gameId, token, move);
  } catch (error) {
    return error instanceof Refused ? error : null;
  }
}
