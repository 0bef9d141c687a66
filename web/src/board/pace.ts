import type { Step } from "../core/wire";
import type { Speed } from "../state/settings.svelte";

/** Milliseconds for a drop, and for a whole move at most. */
const PACES: Record<Speed, [number, number]> = {
  slow: [520, 30_000],
  normal: [270, 12_000],
  fast: [120, 4_000],
  instant: [0, 0],
};

/** In drops. */
const LENGTHS: Record<Step["kind"], number> = {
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

const UNHURRIED_START = 8;
const UNHURRIED_END = 3;

/** How long each step takes. A long relay gathers speed, and slows again for its last seeds. */
export function durations(steps: Step[], speed: Speed, limit = Number.POSITIVE_INFINITY): number[] {
  const [drop, longest] = PACES[speed];
  const lastSeeds = steps.findLastIndex((step) => step.kind === "drop") - UNHURRIED_END;
  const isHurried = (at: number): boolean => at >= UNHURRIED_START && at < lastSeeds;
  const wished = steps.map((step, at) => {
    const haste = isHurried(at) ? Math.max(0.4, 0.97 ** (at - UNHURRIED_START)) : 1;
    return drop * LENGTHS[step.kind] * haste;
  });
  const total = (hurried: boolean): number =>
    wished.reduce((sum, it, at) => sum + (isHurried(at) === hurried ? it : 0), 0);
  const [middle, ends, allowed] = [total(true), total(false), Math.min(longest, limit)];
  const forEnds = Math.min(ends, allowed - Math.min(middle, allowed / 2));
  const forMiddle = Math.min(middle, allowed - forEnds);
  return wished.map((it, at) => it && it * (isHurried(at) ? forMiddle / middle : forEnds / ends));
}
