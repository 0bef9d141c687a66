// Asks the server how each of this device's online games stands, and words it for a list.

import { view } from "../core/rules";
import { statusText } from "../game/commentary";
import { titleOf } from "../game/rule-sets";
import { hasBothPlayers, isNoSuchGame, playersIn, startOf } from "../online/api";
import { httpServer } from "../online/http";
import type { Seat } from "../online/seats";
import { t } from "../text/later";

export interface GameSummary {
  seat: Seat;
  heading: string;
  status: string;
  details?: string;
  isOwnTurn?: boolean;
  hasExpired?: boolean;
}

/** Those that wait for this player's move come first. */
export async function summarise(seats: Seat[]): Promise<GameSummary[]> {
  const summaries = await Promise.all(seats.map(summaryOf));
  return [
    ...summaries.filter((summary) => summary.isOwnTurn),
    ...summaries.filter((summary) => !summary.isOwnTurn),
  ];
}

async function summaryOf(seat: Seat): Promise<GameSummary> {
  try {
    const remote = await httpServer.fetchGame(seat.id);
    const players = playersIn(remote, seat.side);
    const gameView = view(remote.game);
    const hasStarted = hasBothPlayers(remote);
    return {
      seat,
      heading: t.games.versus(players.south, players.north),
      status: hasStarted ? statusText(gameView, players) : t.online.waitingForFriend,
      details: t.games.about(titleOf(remote.game.rules), remote.game.moves.length, startOf(remote)),
      isOwnTurn: hasStarted && !gameView.outcome && gameView.turn === seat.side,
    };
  } catch (error) {
    const hasExpired = isNoSuchGame(error);
    const status = hasExpired ? t.online.expired : t.app.unreachable;
    return { seat, heading: t.pages.friend, status, hasExpired };
  }
}
