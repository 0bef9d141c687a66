import { describe, expect, test } from "vitest";
import { afterStep, rearranged } from "../../src/board/piles";
import { HAND, STORE } from "../../src/board/places";

/** From an object that has only the places with seeds. */
const piles = (byPlace) => Array.from({ length: HAND + 1 }, (_, place) => byPlace[place] ?? []);

describe("rearranged", () => {
  test("numbers new seeds from zero", () => {
    expect(rearranged([], [2, 0, 1])).toEqual([[0, 1], [], [2]]);
  });

  test("moves only the seeds that must move, from the top of their piles", () => {
    expect(rearranged([[3, 0, 2], [1], []], [1, 2, 1])).toEqual([[3], [1, 0], [2]]);
  });

  test("gives a larger set of seeds no id twice", () => {
    expect(rearranged([[1], [3]], [3, 2])).toEqual([
      [1, 0, 2],
      [3, 4],
    ]);
  });
});

describe("afterStep", () => {
  const before = { 0: [0, 1, 2], 1: [3], [HAND]: [4, 5] };

  test.each([
    [
      { kind: "lift", hole: 0, seeds: 3 },
      { 0: [], [HAND]: [4, 5, 0, 1, 2] },
    ],
    [
      { kind: "drop", hole: 1 },
      { 1: [3, 5], [HAND]: [4] },
    ],
    [
      { kind: "dropInStore", side: "north" },
      { [STORE.north]: [5], [HAND]: [4] },
    ],
    [
      { kind: "capture", hole: 0, seeds: 2, by: "south" },
      { 0: [0], [STORE.south]: [1, 2] },
    ],
    [
      { kind: "capture", hole: null, seeds: 2, by: "south" },
      { [HAND]: [], [STORE.south]: [4, 5] },
    ],
    [
      { kind: "uur", hole: 1, facing: 0 },
      { 0: [0, 1], 1: [3, 2] },
    ],
    [
      { kind: "leftovers", hole: 1, seeds: 1, to: "north" },
      { 1: [], [STORE.north]: [3] },
    ],
    [{ kind: "leftovers", hole: 1, seeds: 1, to: null }, {}],
    [{ kind: "skip", hole: 0 }, {}],
  ])("%j", (step, changes) => {
    expect(afterStep(piles(before), step)).toEqual(piles({ ...before, ...changes }));
  });

  test("leaves its argument alone, since earlier frames still hold it", () => {
    const earlier = piles({ 0: [0, 1] });
    afterStep(earlier, { kind: "lift", hole: 0, seeds: 2 });
    expect(earlier).toEqual(piles({ 0: [0, 1] }));
  });
});
