// A game's clocks between messages from the server. `elapsed` is the milliseconds since the last one.

import type { Side } from "../core/wire";
import type { ClockView } from "../generated/server";
import { t } from "../text/later";
import type { RemoteGame } from "./api";
import { sideToMove } from "./last-seen";

export const MINUTE = 60;
const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface ClockReading {
  /** Rounded up, so that a clock shows zero only when it has run out. */
  seconds: number;
  isRunning: boolean;
}

/** Until both have moved, the side to move may be shown the wait in place of its clock. Null if it has neither. */
export function readClock(remote: RemoteGame, side: Side, elapsed: number): ClockReading | null {
  const { clock, wait } = remote;
  if (wait && wait.left !== null && isWaitPressing(remote) && sideToMove(remote) === side) {
    return { seconds: wholeSeconds(Math.min(wait.length, wait.left - elapsed)), isRunning: true };
  }
  if (!clock) return null;
  const isRunning = clock.running === side;
  const spent = isRunning ? Math.max(0, elapsed - clock.delay) : 0;
  return { seconds: wholeSeconds(clock.left[side] - spent), isRunning };
}

/** An invitation's wait is long, and would only hide the clock. */
export function isWaitPressing({ wait, event }: RemoteGame): boolean {
  if (!wait || wait.left === null) return false;
  return event !== null || wait.left < 1000 * HOUR;
}

function wholeSeconds(milliseconds: number): number {
  return Math.max(0, Math.ceil(milliseconds / 1000));
}

export function isTimeRunning(remote: RemoteGame): boolean {
  return Boolean(remote.clock?.running) || isWaitPressing(remote);
}

/** The milliseconds for which moves can still be shown at no cost to anyone's time. */
export function freeTime(clock: ClockView | null, elapsed: number): number {
  if (!clock?.running) return Number.POSITIVE_INFINITY;
  return Math.max(0, clock.delay - elapsed);
}

export function clockFace(seconds: number): string {
  const hours = Math.floor((seconds % DAY) / HOUR);
  const minutes = Math.floor((seconds % HOUR) / MINUTE);
  if (seconds >= DAY) return t.online.daysAndHours(Math.floor(seconds / DAY), hours);
  if (seconds >= HOUR) return t.online.hoursAndMinutes(hours, minutes);
  return `${minutes}:${String(seconds % MINUTE).padStart(2, "0")}`;
}
