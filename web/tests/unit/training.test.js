import { expect, test, vi } from "vitest";
import { merge } from "../../src/backup/merge";
import { holeOf } from "../../src/core/game";
import { daysAfter } from "../../src/state/days";
import { Coach } from "../../src/train/coach";
import { trainingCommentary, trainingMarks } from "../../src/train/commentary";
import { dueMisses, noteFound, noteMissed } from "../../src/train/misses";
import { readRepertoire } from "../../src/train/repertoire";
import { Training } from "../../src/train/training.svelte";
import { fakeEnvironment, wait } from "./support/environment";
import { DECIDING_MOVE, game, toyRules } from "./support/rules";

const REPERTOIRE = readRepertoire("- A-4aB B+2a C+6b D+0a\nA a+4B b-2C\nBa A+2 C-2\n");

async function begin({ start = game(""), opening = "", repertoire = REPERTOIRE, analyse = vi.fn() } = {}) {
  const environment = fakeEnvironment({ engine: { analyse } });
  const training = new Training(start, opening, new Coach(repertoire, environment), environment);
  training.begin();
  await wait(1000);
  async function play(move) {
    training.play(holeOf(move));
    await wait(3000);
  }
  const said = () => trainingCommentary(training, toyRules);
  return { training, environment, play, said };
}

const tomorrow = () => daysAfter(new Date(), 1);

test("a winning move is answered by a defence, and a better one is named", async () => {
  const { training, environment, play, said } = await begin();
  await play("B");
  expect(training.display.game.moves).toBe("Ba");
  expect(said()).toEqual({
    prompt: "North played a. Only one move keeps the win.",
    story: "Last turn, your B kept a win by 2. The best then was C, by 6.",
  });
  expect(dueMisses(environment, tomorrow())).toEqual([]);
});

test("a slip is told at once, is played out, and comes back tomorrow though it is put right", async () => {
  const { training, environment, play, said } = await begin();
  training.play(holeOf("A"));
  expect(said().prompt).toBe("A lets the win slip. With best play: North wins by 4.");
  await wait(3000);
  expect(training.display.game.moves).toBe("AaB");
  expect(said().story).toContain("North punishes it with a.");

  await training.retry();
  await play("D");
  expect(said().prompt).toContain("a draw");
  await training.retry();
  await play("B");
  expect(training.misses).toBe(1);
  expect(dueMisses(environment, new Date())).toEqual([]);
  expect(dueMisses(environment, tomorrow())).toEqual([""]);
});

test("trying again in the middle of a refutation ends it", async () => {
  const { training } = await begin();
  training.play(holeOf("A"));
  await wait(600);
  training.retry();
  await wait(3000);
  expect([training.state, training.display.game.moves]).toEqual(["choosing", ""]);
});

test("a hint shows every winning move, and counts as a miss if any move loses", async () => {
  const { training, said } = await begin();
  training.takeHint();
  expect(trainingMarks(training)).toMatchObject({ 1: { text: "+2" }, 2: { text: "+6" } });
  expect(training.misses).toBe(1);
  expect(said().story).toContain("will come back tomorrow");

  const harmless = await begin({ repertoire: readRepertoire("- A+2a B+4a") });
  expect(harmless.said().story).toBe("Any move keeps the win. Which wins by most?");
  harmless.training.takeHint();
  expect(harmless.training.misses).toBe(0);
});

test("a game that was won opens as won, with no claim about moves that were not seen", async () => {
  const { training, said } = await begin({ start: game("B", { start: DECIDING_MOVE }) });
  expect([training.state, training.side]).toEqual(["won", "south"]);
  expect((await begin({ start: game("Ba") })).training.isWholeGame).toBe(false);
  expect(said().prompt).toBe("You have won, by force.");
});

test("North is given only an opening that loses", async () => {
  const coach = new Coach(REPERTOIRE, fakeEnvironment());
  expect(new Set(Array.from({ length: 50 }, () => coach.wrongOpening()))).toEqual(new Set("A"));
  const { training, said } = await begin({ opening: "A" });
  expect([training.side, training.display.game.moves]).toEqual(["north", "A"]);
  expect(said().prompt).toBe("South began with A, which loses. Punish it.");
});

test("past the repertoire the engine's proofs are used, up to the win", async () => {
  const valued = (move, value, exact) => ({ hole: holeOf(move), value, exact, line: move });
  const analyse = vi
    .fn()
    .mockResolvedValueOnce({ moves: [valued("B", 2, true), valued("F", 9, false)] })
    .mockResolvedValue({ moves: [valued("B", 2, true), valued("F", -2, true)] });
  const start = game("", { start: DECIDING_MOVE });
  const { training, play, said } = await begin({ start, repertoire: new Map(), analyse });
  expect(said().story).toBe("Only one move keeps the win.");
  await play("B");
  expect(training.state).toBe("won");
});

test("an estimate is never used, however long the engine takes", async () => {
  const analyse = async () => ({ moves: [{ hole: 0, value: 9, exact: false, line: "A" }] });
  const { training, play, said } = await begin({ repertoire: new Map(), analyse });
  await play("A");
  expect([training.state, training.display.game.moves]).toEqual(["stuck", ""]);
  expect(said().prompt).toContain("does not guess");
});

test("a miss comes back after 1, 3 and 7 days, and a new slip starts it afresh", () => {
  const environment = fakeEnvironment();
  const { persistence } = environment;
  const day = (number) => daysAfter(new Date(), number);
  const dueDays = [];
  noteMissed(persistence, "Ba", day(0));
  for (let number = 0; number < 40; number++) {
    if (dueMisses(environment, day(number)).length > 0) dueDays.push(number);
    if (number === 4) noteMissed(persistence, "Ba", day(number));
    else noteFound(persistence, "Ba", day(number));
  }
  expect(dueDays).toEqual([1, 4, 5, 8, 15]);
});

test("a backup brings its misses, and the later date stands", () => {
  const here = fakeEnvironment();
  const there = fakeEnvironment();
  noteMissed(here.persistence, "Ba", tomorrow());
  for (const moves of ["Ba", "Cb"]) noteMissed(there.persistence, moves, new Date());
  merge(there.persistence.texts.readAll(), here);
  expect(dueMisses(here, tomorrow())).toEqual(["Cb"]);
  expect(dueMisses(here, daysAfter(new Date(), 2))).toEqual(["Cb", "Ba"]);
});
