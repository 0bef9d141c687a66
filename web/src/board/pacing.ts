// How long each step of a move is shown. All times are in milliseconds.
//
// A long relay has three parts. Its opening and its last seeds go at the chosen speed, so that they
// can be followed, and the middle gathers speed. If the whole is still over its time limit, the middle
// is squeezed first, down to half of the limit, and then the two ends.

import type { Step } from "../core/wire";

export const SPEEDS = ["slow", "normal", "brisk", "fast", "instant"] as const;
export type Speed = (typeof SPEEDS)[number];

const PACES: Record<Speed, { drop: number; longestMove: number }> = {
  slow: { drop: 520, longestMove: 30_000 },
  normal: { drop: 270, longestMove: 12_000 },
  // A move, a pause and its reply fit in eight seconds.
  brisk: { drop: 140, longestMove: 3_500 },
  fast: { drop: 80, longestMove: 1_800 },
  instant: { drop: 0, longestMove: 0 },
};

const LENGTH_IN_DROPS: Record<Step["kind"], number> = {
  lift: 1.7,
  drop: 1,
  dropInStore: 1.2,
  skip: 2.2,
  capture: 3,
  noCapture: 1.5,
  uur: 3,
  moveAgain: 1.5,
  leftovers: 1.4,
};

const OPENING_STEPS = 8;
const STEPS_BEFORE_LAST_DROP = 3;
/** Each step of the middle takes this fraction of the one before, down to the smallest fraction. */
const ACCELERATION = 0.97;
const SMALLEST_FRACTION = 0.4;

export function stepDurations(steps: Step[], speed: Speed, timeLimit = Number.POSITIVE_INFINITY): number[] {
  const pace = PACES[speed];
  const lastDrop = steps.map((step) => step.kind).lastIndexOf("drop");
  const middleEnd = Math.max(OPENING_STEPS, lastDrop - STEPS_BEFORE_LAST_DROP);

  const unhurried = steps.map((step) => pace.drop * LENGTH_IN_DROPS[step.kind]);
  const opening = unhurried.slice(0, OPENING_STEPS);
  const closing = unhurried.slice(middleEnd);
  const middle = unhurried
    .slice(OPENING_STEPS, middleEnd)
    .map((duration, index) => duration * Math.max(SMALLEST_FRACTION, ACCELERATION ** index));

  const allowed = Math.min(pace.longestMove, timeLimit);
  const middleWants = sum(middle);
  const endsWant = sum(opening) + sum(closing);
  const endsGet = Math.min(endsWant, allowed - Math.min(middleWants, allowed / 2));
  const middleGets = Math.min(middleWants, allowed - endsGet);
  return [
    ...scaled(opening, endsGet, endsWant),
    ...scaled(middle, middleGets, middleWants),
    ...scaled(closing, endsGet, endsWant),
  ];
}

function sum(durations: number[]): number {
  return durations.reduce((total, duration) => total + duration, 0);
}

function scaled(durations: number[], granted: number, wanted: number): number[] {
  if (wanted === 0) return durations;
  return durations.map((duration) => duration * (granted / wanted));
}
