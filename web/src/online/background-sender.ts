// Goes on sending the moves of online games whose pages have been left, and says how that is going.

import { browser } from "../browser";
import { Refused } from "../core/server";
import { dismiss, notify } from "../state/notices.svelte";
import { navigate } from "../state/route.svelte";
import { errorText, t } from "../text/later";
import { httpServer } from "./http";
import { Seats } from "./seats";
import { sendUnsentMove } from "./unsent-move";

/** The game that is open sends its own. */
export function sendUnsentMoves(openGameId: string | undefined, signal: AbortSignal): void {
  const seats = new Seats(browser.persistence);
  for (const { id } of seats.newestFirst()) {
    if (id !== openGameId && seats.unsentMove(id).read()) send(id, seats, signal);
  }
}

async function send(gameId: string, seats: Seats, signal: AbortSignal): Promise<void> {
  const openGame = { label: t.games.open, run: () => navigate(`#/g/${gameId}`) };
  let hasTold = false;

  function onSilence(): void {
    if (!hasTold) notify(t.online.stillSending, openGame);
    hasTold = true;
  }

  const { timer } = browser;
  const answer = await sendUnsentMove({ gameId, seats, server: httpServer, timer, signal, onSilence });
  if (hasTold) dismiss(t.online.stillSending);
  if (answer instanceof Refused) notify(t.online.notPlayed(errorText(answer)), openGame);
  else if (answer && hasTold) notify(t.online.sent);
  signal.addEventListener("abort", () => dismiss(t.online.sent));
}
