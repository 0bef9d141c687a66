// A game's display, and through it the scene that plays timelines.

import { expect, test, vi } from "vitest";
import { HAND } from "../../src/board/places";
import { GameDisplay } from "../../src/game/display.svelte";
import { fakeEnvironment, wait } from "./support/environment";
import { DECIDING_MOVE, game, LAST_MOVE } from "./support/rules";

const AFTER_A = [0, 5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 4, 0, 0, 0];
/** At normal speed: a lift and four drops. */
const DURATION_OF_A = 459 + 4 * 270;

const counts = (display) => display.scene.piles.map((pile) => pile.length);

function setUp(changes) {
  const environment = fakeEnvironment({ speed: () => "normal", ...changes });
  return { display: new GameDisplay(game(""), environment), playSound: environment.playSound };
}

test("the game is ahead at once, and the seeds follow with a sound for each", async () => {
  const { display, playSound } = setUp();
  display.animate(game("A"));
  expect(display.view.turn).toBe("north");
  expect(display.scene.seedsIn(0)).toBe(4);

  await wait(500);
  expect(display.scene.seedsIn(HAND)).toBe(4);
  await wait(DURATION_OF_A - 510);
  expect(display.isAnimating).toBe(true);
  await wait(20);
  expect(display.isAnimating).toBe(false);
  expect(counts(display)).toEqual(AFTER_A);
  expect(playSound).toHaveBeenCalledTimes(4);
});

test("skipping ends the move at once, and leaves nothing running", async () => {
  const { display, playSound } = setUp();
  const animation = display.animate(game("A"));
  await wait(500);
  display.skip();
  await animation;
  expect(counts(display)).toEqual(AFTER_A);
  expect(vi.getTimerCount()).toBe(0);
  expect(playSound).not.toHaveBeenCalled();
});

test("a new move takes over from one that is playing", async () => {
  const { display } = setUp();
  display.animate(game("A"));
  await wait(500);
  display.animate(game("Aa"));
  expect(counts(display)).toEqual(AFTER_A);
  await wait(DURATION_OF_A - 10);
  expect(display.scene.frame.mover).toBe("north");
});

test("a replay first gives the seeds time to slide back", async () => {
  const { display } = setUp();
  display.show(game("A"));
  display.replay();
  expect(display.scene.seedsIn(0)).toBe(4);
  await wait(DURATION_OF_A + 490);
  expect(display.isAnimating).toBe(true);
  await wait(20);
  expect(display.isAnimating).toBe(false);
});

test.each([
  ["at instant speed", { speed: () => "instant" }],
  ["on a hidden page", { isHidden: () => true }],
])("%s, a move is one sound and no animation", (_, changes) => {
  const { display, playSound } = setUp(changes);
  display.animate(game("A"));
  expect(counts(display)).toEqual(AFTER_A);
  expect(playSound.mock.calls).toEqual([[{ kind: "move", seeds: 1 }]]);
});

test("a replay is animated even at instant speed, where a capture still has its own sound", () => {
  const { display, playSound } = setUp({ speed: () => "instant" });
  display.animate(game("B", { start: DECIDING_MOVE }));
  expect(playSound.mock.calls).toEqual([[{ kind: "capture", seeds: 1 }]]);
  display.replay();
  expect(display.isAnimating).toBe(true);
});

test("leftovers are shown in the store, but a resignation leaves the seeds where they are", () => {
  const { display } = setUp();
  display.show(game("C", { start: LAST_MOVE }));
  expect(counts(display)).toEqual([...Array(12).fill(0), 26, 22, 0]);
  display.show(game("A", { end: { reason: "resignation", winner: "south" } }));
  expect(counts(display)).toEqual(AFTER_A);
  expect(display.legalHoles).toEqual([]);
});
