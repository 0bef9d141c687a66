import { describe, expect, test } from "vitest";
import { holeOf } from "../../src/core/game";
import { Attempt } from "../../src/puzzles/attempt.svelte";
import { dailyPuzzle, nextPuzzle } from "../../src/puzzles/collection";
import { puzzleCommentary } from "../../src/puzzles/commentary";
import { PuzzleProgress } from "../../src/puzzles/progress";
import { fakeEnvironment, wait } from "./support/environment";

const candidate = (line, value) => ({ move: line[0], value, line: [...line] });
const ofDifficulty = (difficulty) => ({ position: `position ${difficulty}`, difficulty });

describe("progress", () => {
  test("a result against an equal moves the rating by six, and only the first counts", () => {
    const progress = new PuzzleProgress(fakeEnvironment().persistence);
    progress.record(ofDifficulty(12), "solved");
    progress.record(ofDifficulty(12), "failed");
    expect(progress.read()).toEqual({ rating: 18, results: { "position 12": true }, streak: 1 });
    expect(progress.record(ofDifficulty(18), "failed")).toMatchObject({ rating: 12, streak: 0 });
  });

  test("a puzzle that is forty points harder is worth ten times what it risks", () => {
    const change = (result) =>
      new PuzzleProgress(fakeEnvironment().persistence).record(ofDifficulty(52), result).rating - 12;
    expect(change("solved")).toBeCloseTo(-10 * change("failed"));
  });

  test("the rating stays on its scale", () => {
    const { persistence, backend } = fakeEnvironment();
    backend.set("puzzles", { rating: 1, results: {}, streak: 0 });
    expect(new PuzzleProgress(persistence).record(ofDifficulty(1), "failed").rating).toBe(0);
  });
});

describe("choosing", () => {
  const puzzles = [10, 30, 45, 90].map(ofDifficulty);

  test("the next is the nearest that is untried, and never the current one", () => {
    expect(nextPuzzle(puzzles, { rating: 32, results: {} }).difficulty).toBe(30);
    const progress = { rating: 32, results: { "position 30": false } };
    expect(nextPuzzle(puzzles, progress).difficulty).toBe(45);
    expect(nextPuzzle(puzzles, progress, puzzles[2]).difficulty).toBe(10);
  });

  test("there is still a next when all have been tried", () => {
    const progress = { rating: 10, results: { "position 10": true, "position 30": true } };
    expect(nextPuzzle(puzzles.slice(0, 2), progress, puzzles[0]).difficulty).toBe(30);
  });

  test("the day's puzzle changes at local midnight, and is never an easy one", () => {
    const on = (day, hour) => dailyPuzzle(puzzles, new Date(2026, 0, day, hour)).difficulty;
    expect([on(1, 0), on(1, 23), on(2, 0), on(3, 12), on(4, 12)]).toEqual([30, 30, 45, 90, 30]);
  });
});

describe("an attempt", () => {
  const PUZZLE = {
    rules: "ayoayo",
    position: "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",
    goal: "win",
    difficulty: 12,
    themes: ["long-relay"],
    steps: [
      [candidate("AaBb", 4), candidate("BbCc", 0)],
      [candidate("Bb", 4), candidate("Cc", 2), candidate("Dd", -2)],
    ],
  };

  async function attemptWith(moves, changes = {}) {
    const attempt = new Attempt({ ...PUZZLE, ...changes }, fakeEnvironment());
    for (const move of moves) {
      attempt.play(holeOf(move));
      await wait(5000);
    }
    return attempt;
  }

  const resultOf = (attempt) => attempt.progress.results[PUZZLE.position];

  test("a right move gets its reply, and the result waits for the last turn", async () => {
    const attempt = await attemptWith("A");
    expect(attempt).toMatchObject({ state: "choosing", turnsDone: 1 });
    expect(attempt.display.game.moves).toBe("Aa");
    expect(resultOf(attempt)).toBeUndefined();
  });

  test.each([
    ["AB", "Solved!", "With best play, you win by 4. Theme: a long relay."],
    ["AC", "Solved! That move does it too.", "With best play, you win by 2. Theme: a long relay."],
  ])("%s solves it", async (moves, prompt, story) => {
    const attempt = await attemptWith(moves);
    expect(puzzleCommentary(attempt)).toEqual({ prompt, story });
    expect(resultOf(attempt)).toBe(true);
  });

  test("a draw is refuted when the goal is to win, and is enough when it is to draw", async () => {
    const refuted = await attemptWith("B");
    expect([refuted.state, refuted.display.game.moves]).toEqual(["wrong", "BbCc"]);
    expect(resultOf(refuted)).toBe(false);
    expect((await attemptWith("B", { goal: "draw" })).state).toBe("solved");
  });

  test("trying again stops the refutation, and goes back only to the start of the turn", async () => {
    const attempt = await attemptWith("A");
    const refutation = attempt.play(holeOf("D"));
    await wait(100);
    attempt.retry();
    await Promise.all([refutation, wait(5000)]);
    expect([attempt.state, attempt.display.game.moves]).toEqual(["choosing", "Aa"]);
  });

  test("a hint counts as a failure, and lasts for one turn", async () => {
    const attempt = await attemptWith("");
    attempt.takeHint();
    attempt.play(holeOf("A"));
    await wait(5000);
    expect(attempt.isHinted).toBe(false);
    expect(resultOf(attempt)).toBe(false);
  });
});
