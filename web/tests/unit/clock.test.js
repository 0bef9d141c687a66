import { expect, test } from "vitest";
import { freeTime, minutesAndSeconds, secondsLeft } from "../../src/online/clock";
import { t } from "../../src/text/later";

const CLOCK = { left: { south: 30_000, north: 61_000 }, running: "south", delay: 2000 };

test.each([
  [0, 30],
  [2999, 30],
  [3000, 29],
  [31_999, 1],
  [99_000, 0],
])("after %d ms the running clock shows %d, and the other stands still", (elapsed, seconds) => {
  expect(secondsLeft(CLOCK, "south", elapsed)).toBe(seconds);
  expect(secondsLeft(CLOCK, "north", elapsed)).toBe(61);
});

test("showing moves is free during the delay, and always if no clock is running", () => {
  expect([500, 2500].map((elapsed) => freeTime(CLOCK, elapsed))).toEqual([1500, 0]);
  expect(freeTime({ ...CLOCK, running: null }, 2500)).toBe(Number.POSITIVE_INFINITY);
  expect(freeTime(null, 2500)).toBe(Number.POSITIVE_INFINITY);
});

test("seconds have two digits", () => {
  expect([0, 61, 600].map(minutesAndSeconds)).toEqual(["0:00", "1:01", "10:00"]);
});

test.each([
  [300, "5 minutes"],
  [100, "1 minute and 40 seconds"],
  [1, "1 second"],
])("a total of %i seconds reads as %s", (total, words) => {
  expect(t.online.terms("Oware", { total })).toContain(`Oware, ${words} each,`);
});
