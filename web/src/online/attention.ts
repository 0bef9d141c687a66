// Tells a player who is not looking that a move waits on them: in the tab's title, on the app's icon, and by
// a sound or a notification if they have asked for one.

import { other } from "../core/game";
import { playSound } from "../platform/sound";
import { currentRoute, navigate } from "../state/route.svelte";
import { settings } from "../state/settings.svelte";
import { waiting } from "../state/waiting.svelte";
import { t } from "../text/later";
import { playersIn, type RemoteGame } from "./api";
import { sideToMove } from "./last-seen";

export function followTapsOnNotifications(): void {
  navigator.serviceWorker?.addEventListener("message", ({ data }: MessageEvent<string>) => navigate(data));
}

export function showMovesWaiting(count: number): void {
  if (count === waiting.moves) return;
  waiting.moves = count;
  // Only an installed app has a badge.
  navigator.setAppBadge?.(count).catch(() => {});
}

export function openGameId(): string | undefined {
  const { page, parts } = currentRoute();
  return page === "g" ? parts[0] : undefined;
}

export function announceTurn(remote: RemoteGame): void {
  const isInSight = !document.hidden && openGameId() === remote.id;
  if (isInSight || settings.alerts === "off") return;
  playSound({ kind: "turn", seeds: 0 });
  if (settings.alerts === "notification" && canNotify()) showNotification(remote);
}

/** Browsers have notifications only on HTTPS and on loopback. */
export function canNotify(): boolean {
  return "Notification" in window && Notification.permission === "granted";
}

async function showNotification(remote: RemoteGame): Promise<void> {
  const opponentsSide = remote.state.over ? remote.offer?.by : other(sideToMove(remote) ?? "south");
  const opponent = playersIn(remote)[opponentsSide ?? "south"];
  const title = t.online.yourMoveAgainst(opponent);
  const address = `#/g/${remote.id}`;
  const options = { tag: remote.id, icon: "icon-192.png", data: address };
  // Android shows only those of a service worker.
  const worker = await navigator.serviceWorker?.getRegistration();
  if (worker?.active) {
    await worker.showNotification(title, options);
    return;
  }
  try {
    new Notification(title, options).onclick = () => {
      window.focus();
      navigate(address);
    };
  } catch {
    // Android before the worker is installed. The sound has played.
  }
}
