// What goes on for online play whichever page is open: sending what was left unsent, noticing whose move it
// is, and opening a competition's next game.

import { browser } from "../browser";
import { nextGames } from "../competitions/next-games";
import { Refused } from "../core/server";
import { dismiss, notify } from "../state/notices.svelte";
import { navigate } from "../state/route.svelte";
import type { StoredValue } from "../state/storage";
import { errorText, t } from "../text/later";
import type { RemoteGame } from "./api";
import { announceTurn, followTapsOnNotifications, openGameId, showMovesWaiting } from "./attention";
import { httpServer } from "./http";
import { refreshGames } from "./refresh-games";
import { awaitsPlayer, isSettled, Seats } from "./seats";
import { sendUntilAnswered } from "./unsent";

/** In milliseconds. */
const BETWEEN_REFRESHES = 15_000;

const seats = new Seats(browser.persistence);
let isWatching = false;

/** For each page that is opened, until `signal` says that it has been left. */
export function attendToOnlinePlay(signal: AbortSignal): void {
  if (signal.aborted) return;
  for (const { id, token } of seats.newestFirst()) {
    // The game that is open sends its own.
    if (id === openGameId()) continue;
    sendLeftover(id, seats.unsentMove(id), (move) => httpServer.move(id, token, move), signal);
    sendLeftover(id, seats.unsentAction(id), (action) => httpServer.act(id, token, action), signal);
  }
  if (!isWatching) startWatching();
}

function startWatching(): void {
  isWatching = true;
  browser.persistence.texts.watch(() => queueMicrotask(countMovesWaiting));
  browser.persistence.watchOtherTabs(countMovesWaiting);
  countMovesWaiting();

  setInterval(refreshUnsettledGames, BETWEEN_REFRESHES);
  document.addEventListener("visibilitychange", refreshUnsettledGames);
  refreshUnsettledGames();
  followTapsOnNotifications();
  nextGames.start();
}

function countMovesWaiting(): void {
  showMovesWaiting(seats.newestFirst().filter(awaitsPlayer).length);
}

function refreshUnsettledGames(): void {
  const wanted = seats.newestFirst().filter((seat) => !isSettled(seat) && seat.id !== openGameId());
  refreshGames(wanted, { seats, server: httpServer, announceTurn });
}

async function sendLeftover<Request>(
  gameId: string,
  stored: StoredValue<Request>,
  send: (request: Request) => Promise<RemoteGame>,
  signal: AbortSignal,
): Promise<void> {
  const openGame = { label: () => t.games.open, run: () => navigate(`#/g/${gameId}`) };
  let hasTold = false;

  function onSilence(): void {
    if (!hasTold) notify(() => t.online.stillSending, openGame);
    hasTold = true;
  }

  const answer = await sendUntilAnswered({ stored, send, timer: browser.timer, signal, onSilence });
  if (hasTold) dismiss(t.online.stillSending);
  if (answer instanceof Refused) {
    notify(t.online.notAccepted(errorText(answer)), openGame);
  } else if (answer) {
    seats.remember(answer);
    if (hasTold) notify(() => t.online.sent);
    signal.addEventListener("abort", () => dismiss(t.online.sent));
  }
}
