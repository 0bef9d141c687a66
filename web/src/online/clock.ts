// A game's clocks between messages from the server. `elapsed` is the milliseconds since the last one.

import type { Side } from "../core/wire";
import type { ClockView } from "../generated/server";

/** Rounded up, so that a clock shows zero only when it has run out. */
export function secondsLeft(clock: ClockView, side: Side, elapsed: number): number {
  const spent = clock.running === side ? Math.max(0, elapsed - clock.delay) : 0;
  return Math.max(0, Math.ceil((clock.left[side] - spent) / 1000));
}

/** The milliseconds for which moves can still be shown at no cost to anyone's time. */
export function freeTime(clock: ClockView | null, elapsed: number): number {
  if (!clock?.running) return Number.POSITIVE_INFINITY;
  return Math.max(0, clock.delay - elapsed);
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
