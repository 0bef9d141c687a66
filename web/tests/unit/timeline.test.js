import { expect, test } from "vitest";
import { rearranged } from "../../src/board/piles";
import { HAND, STORE } from "../../src/board/places";
import { timelineOf } from "../../src/board/timeline";

const COUNTS = [1, 1, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0];
/** A falls on the seed in B, and those two reach the empty D, which faces c. */
const RELAY = [
  { kind: "lift", hole: 0, seeds: 1 },
  { kind: "drop", hole: 1 },
  { kind: "lift", hole: 1, seeds: 2 },
  { kind: "drop", hole: 2 },
  { kind: "drop", hole: 3 },
  { kind: "capture", hole: 8, seeds: 2, by: "south", reason: "facing" },
];

function timeline(steps, pace = {}) {
  const move = { before: { counts: COUNTS, turn: "south", uurs: "before" }, steps, after: { uurs: "after" } };
  return timelineOf(move, rearranged([], COUNTS), { speed: "normal", ...pace });
}

test("a drop is one frame, and a lift or a capture shows the seeds before it moves them", () => {
  const rows = timeline(RELAY).frames.map(({ step, lap, hand, piles }) => [
    step.kind,
    lap,
    hand,
    piles[HAND].length,
    piles[STORE.south].length,
  ]);
  expect(rows).toEqual([
    // Step, lap, where the hand is, seeds in it, seeds in the store.
    ["lift", 1, 0, 0, 0],
    ["lift", 1, 0, 1, 0],
    ["drop", 1, 1, 1, 0],
    ["lift", 2, 1, 0, 0],
    ["lift", 2, 1, 2, 0],
    ["drop", 2, 2, 2, 0],
    ["drop", 2, 3, 1, 0],
    ["capture", 2, 3, 0, 0],
    ["capture", 2, 3, 0, 2],
  ]);
});

test("a seed sounds of what it falls on, and a capture of its seeds", () => {
  const sounds = timeline(RELAY).frames.map((frame) => frame.sound);
  expect(sounds.filter(Boolean)).toEqual([
    { kind: "onSeeds", seeds: 1 },
    { kind: "onWood", seeds: 1 },
    { kind: "onWood", seeds: 1 },
    { kind: "capture", seeds: 2 },
  ]);
});

test("the frames fill the time limit, and a lead-in lengthens only the first", () => {
  const durations = (pace) => timeline(RELAY, pace).frames.map((frame) => frame.duration);
  const plain = durations({ timeLimit: 1000 });
  expect(plain.reduce((total, duration) => total + duration)).toBeCloseTo(1000);
  expect(durations({ timeLimit: 1000, leadIn: 500 })).toEqual([plain[0] + 500, ...plain.slice(1)]);
});

test("frames too short to draw are merged, and the seeds still end where they should", () => {
  const hurried = timeline(RELAY, { timeLimit: 60 });
  expect(hurried.frames).toHaveLength(4);
  expect(hurried.frames[1].duration).toBeGreaterThanOrEqual(17);
  expect(hurried.finalPiles).toEqual(timeline(RELAY).finalPiles);
  expect(hurried.finalPiles[STORE.south]).toEqual([2, 3]);
});

test("the hand is withdrawn for the leftovers", () => {
  const { frames } = timeline([...RELAY, { kind: "leftovers", hole: 2, seeds: 1, to: "south" }]);
  expect(frames.slice(-3).map((frame) => frame.hand)).toEqual([3, null, null]);
});

test("an uur is labelled once its step has been shown", () => {
  const { frames } = timeline([{ kind: "uur", hole: 3, facing: 8, owner: "south" }, { kind: "moveAgain" }]);
  expect(frames.map((frame) => frame.uurs)).toEqual(["before", "before", "after", "after"]);
});
