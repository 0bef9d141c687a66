import { expect, test } from "vitest";
import { stepDurations } from "../../src/board/pacing";

const drops = (count) => Array.from({ length: count }, () => ({ kind: "drop", hole: 0 }));
const sum = (durations) => durations.reduce((total, duration) => total + duration, 0);

test("a short move goes at the chosen speed, and dwells on its lift and capture", () => {
  const steps = [{ kind: "lift" }, ...drops(2), { kind: "capture" }];
  expect(stepDurations(steps, "normal")).toEqual([459, 270, 270, 810]);
  expect(stepDurations(steps, "brisk")).toEqual([238, 140, 140, 420]);
});

test("a relay gathers speed, up to a point, and slows again for its last seeds", () => {
  const durations = stepDurations(drops(60), "normal");
  expect(durations.slice(0, 9)).toEqual(Array(9).fill(270));
  expect(durations[9]).toBeCloseTo(270 * 0.97);
  expect(durations[55]).toBeCloseTo(270 * 0.4);
  expect(durations.slice(56)).toEqual(Array(4).fill(270));
});

test("a very long relay keeps to the speed's limit by squeezing only its middle", () => {
  const durations = stepDurations(drops(1000), "normal");
  expect(sum(durations)).toBeCloseTo(12_000);
  expect([durations[0], durations.at(-1)]).toEqual([270, 270]);
});

test("under a tight limit, the middle and the ends get half each", () => {
  const durations = stepDurations(drops(100), "normal", 1000);
  expect(sum(durations)).toBeCloseTo(1000);
  expect(sum(durations.slice(8, 96))).toBeCloseTo(500);
});

test("with no time at all, every step takes none", () => {
  expect(stepDurations(drops(20), "instant")).toEqual(Array(20).fill(0));
  expect(stepDurations(drops(20), "slow", 0)).toEqual(Array(20).fill(0));
});
