import { expect, test } from "vitest";
import { clockFace, freeTime, readClock } from "../../src/online/clock";
import { t } from "../../src/text/later";
import { remoteGame } from "./support/server";

const CLOCK = { left: { south: 30_000, north: 61_000 }, running: "south", delay: 2000 };

test.each([
  [0, 30],
  [2999, 30],
  [3000, 29],
  [31_999, 1],
  [99_000, 0],
])("after %d ms the running clock shows %d, and the other stands still", (elapsed, seconds) => {
  const remote = remoteGame("Aa", { clock: CLOCK });
  expect(readClock(remote, "south", elapsed)).toEqual({ seconds, isRunning: true });
  expect(readClock(remote, "north", elapsed)).toEqual({ seconds: 61, isRunning: false });
});

test("the wait for a first move is shown for the side to move, with or without a clock", () => {
  const remote = remoteGame("A", { wait: { length: 300_000, left: 302_000 } });
  expect([0, 3000].map((elapsed) => readClock(remote, "north", elapsed).seconds)).toEqual([300, 299]);
  expect(readClock(remote, "south", 0)).toBeNull();
});

test("showing moves is free during the delay, and always if no clock is running", () => {
  expect([500, 2500].map((elapsed) => freeTime(CLOCK, elapsed))).toEqual([1500, 0]);
  expect(freeTime({ ...CLOCK, running: null }, 2500)).toBe(Number.POSITIVE_INFINITY);
  expect(freeTime(null, 2500)).toBe(Number.POSITIVE_INFINITY);
});

test("a clock shows its two largest units", () => {
  expect([0, 61, 3599, 3660, 180_000].map(clockFace)).toEqual(["0:00", "1:01", "59:59", "1h 1m", "2d 2h"]);
});

test.each([
  [300, "5 minutes"],
  [100, "1 minute and 40 seconds"],
  [1, "1 second"],
])("a total of %i seconds reads as %s", (total, words) => {
  expect(t.online.terms("Oware", { total })).toBe(`Oware, ${words} each.`);
  const withIncrement = t.online.terms("Oware", { total, increment: 1 });
  expect(withIncrement).toBe(`Oware, ${words} each, plus 1 second a move.`);
});
