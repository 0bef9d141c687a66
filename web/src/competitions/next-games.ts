// The app's one `NextWatcher`, joined to the browser.

import { browser } from "../browser";
import { announceTurn, openGameId } from "../online/attention";
import { httpServer } from "../online/http";
import { Seats } from "../online/seats";
import { refreshGames } from "../online/watcher";
import { currentRoute, navigate } from "../state/route.svelte";
import { competitionServer } from "./api";
import { NextWatcher } from "./next-watcher.svelte";

/** While a competition's game is being played, or its ending is being shown, no other opens. */
export const board = { isInUse: false };

const seats = new Seats(browser.persistence);

function tryOpening(gameId: string): boolean {
  const { page, parts } = currentRoute();
  const isOrganising = page === "e" && ["organise", "hall", "print"].includes(parts[1] ?? "");
  if (openGameId() === gameId) return true;
  if (document.hidden || board.isInUse || isOrganising) return false;
  navigate(`#/g/${gameId}`);
  // Its page takes a moment to load, and a second player's game on this phone must not jump in.
  board.isInUse = true;
  return true;
}

/** A page that is out of sight opens nothing, so it learns of the game in order to call its player. */
function onNewGame(gameId: string): void {
  const seat = seats.in(gameId).read();
  if (seat && document.hidden) refreshGames([seat], { seats, server: httpServer, announceTurn });
}

addEventListener("hashchange", () => {
  if (openGameId() === undefined) board.isInUse = false;
});

export const nextGames = new NextWatcher({
  persistence: browser.persistence,
  timer: browser.timer,
  fetchNext: competitionServer.fetchNext,
  openCompetitionId: () => (currentRoute().page === "e" ? currentRoute().parts[0] : undefined),
  tryOpening,
  onNewGame,
});
