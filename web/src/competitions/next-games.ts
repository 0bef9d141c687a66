// The app's one `NextWatcher`, joined to the browser.

import { browser } from "../browser";
import { announceTurn, openGameId } from "../online/attention";
import { httpServer } from "../online/http";
import { refreshGames } from "../online/refresh-games";
import { Seats } from "../online/seats";
import { notifyOnce, withdraw } from "../state/notices.svelte";
import { currentRoute, navigate } from "../state/route.svelte";
import { t } from "../text/later";
import { competitionServer } from "./api";
import { NextWatcher, type WaitingGame } from "./next-watcher.svelte";

/** In milliseconds. It leaves time for a game's last move, and for its ending to be read. */
const ENDING_TIME = 15_000;
const ORGANISERS_PAGES = ["organise", "hall", "print"];

const seats = new Seats(browser.persistence);
let remindedGameId: string | undefined;

function openCompetitionId(): string | undefined {
  const { page, parts } = currentRoute();
  return page === "e" ? parts[0] : undefined;
}

function isOrganising(): boolean {
  return openCompetitionId() !== undefined && ORGANISERS_PAGES.includes(currentRoute().parts[1] ?? "");
}

/** Whether the open page is one of the player's own games, which is going on or has only just ended. */
function ownGameOnScreen(): "playing" | "ending" | null {
  const seat = seats.in(openGameId() ?? "").read();
  if (!seat || seat.isGone) return null;
  if (!seat.seen?.remote.state.over) return "playing";
  return Date.now() - seat.seen.at < ENDING_TIME ? "ending" : null;
}

function tryOpening(gameId: string): boolean {
  if (openGameId() === gameId) return true;
  if (document.hidden || isOrganising() || ownGameOnScreen()) return false;
  navigate(`#/g/${gameId}`);
  return true;
}

function gameToRemindOf(games: WaitingGame[]): string | undefined {
  if (currentRoute().parts[1] === "hall") return undefined;
  // An ending soon leads to the competition's page.
  if (ownGameOnScreen() === "ending") return undefined;
  // The players' page already has a button for its own competition's game.
  const competitionWithButton = isOrganising() ? undefined : openCompetitionId();
  return games.find(({ id, competitionId }) => id !== openGameId() && competitionId !== competitionWithButton)
    ?.id;
}

function remindOf(games: WaitingGame[]): void {
  remindedGameId = gameToRemindOf(games);
  const action = { label: () => t.games.open, run: () => navigate(`#/g/${remindedGameId}`) };
  if (remindedGameId) notifyOnce(() => t.competitions.gameWaits, action);
  else withdraw(t.competitions.gameWaits);
}

/** A page that is out of sight opens nothing, so it learns of the game in order to call its player. */
function onNewGame(gameId: string): void {
  const seat = seats.in(gameId).read();
  if (seat && document.hidden) refreshGames([seat], { seats, server: httpServer, announceTurn });
}

export const nextGames = new NextWatcher({
  persistence: browser.persistence,
  timer: browser.timer,
  fetchNext: competitionServer.fetchNext,
  setPhone: competitionServer.setPhone,
  openCompetitionId,
  tryOpening,
  remindOf,
  onNewGame,
});
