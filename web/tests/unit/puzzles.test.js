import { describe, expect, test, vi } from "vitest";
import { holeOf } from "../../src/core/game";
import { FIRST_SETUP, newSavedGame, SavedGames } from "../../src/play/saved";
import { dailyPuzzle, nextPuzzle } from "../../src/puzzles/choosing";
import { puzzleOf } from "../../src/puzzles/collection";
import { puzzleCommentary } from "../../src/puzzles/commentary";
import { waitingMistakes } from "../../src/puzzles/mistakes";
import { isDailyDone, Practice } from "../../src/puzzles/practice.svelte";
import { readProgress, withResult } from "../../src/puzzles/progress";
import { fakeEnvironment, wait } from "./support/environment";
import { game } from "./support/rules";

const START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
const ofDifficulty = (difficulty) => ({ id: `${difficulty}`, difficulty });

describe("progress", () => {
  test("a result against an equal moves the rating by six, and only the first counts", () => {
    const solved = withResult(null, ofDifficulty(12), "solved");
    expect(solved).toEqual({ rating: 18, results: { 12: true }, streak: 1 });
    expect(withResult(solved, ofDifficulty(12), "failed")).toBe(solved);
    expect(withResult(solved, ofDifficulty(18), "failed")).toMatchObject({ rating: 12, streak: 0 });
  });

  test("a puzzle that is forty points harder is worth ten times what it risks", () => {
    const change = (result) => withResult(null, ofDifficulty(52), result).rating - 12;
    expect(change("solved")).toBeCloseTo(-10 * change("failed"));
  });

  test("the rating stays on its scale", () => {
    expect(withResult({ rating: 1, results: {}, streak: 0 }, ofDifficulty(1), "failed").rating).toBe(0);
  });
});

describe("choosing", () => {
  const puzzles = [10, 30, 45, 90].map(ofDifficulty);

  test("the next is the nearest that is untried, and then the nearest that is unsolved", () => {
    const next = (results) => nextPuzzle(puzzles, { rating: 32, results }, []).difficulty;
    expect(next({})).toBe(30);
    expect(next({ 30: false })).toBe(45);
    expect(next({ 10: false, 30: true, 45: true, 90: false })).toBe(10);
  });

  test("passing over puzzles goes through them all before any comes again", () => {
    const seen = [];
    for (let count = 0; count < 6; count++)
      seen.push(nextPuzzle(puzzles, { rating: 32, results: {} }, seen).id);
    expect(seen).toEqual(["30", "45", "10", "90", "30", "45"]);
  });

  test("the day's puzzle is never an easy one", () => {
    const days = ["2026-01-01", "2026-01-02", "2026-01-03", "2026-01-04"];
    expect(days.map((day) => dailyPuzzle(puzzles, day).difficulty)).toEqual([30, 45, 90, 30]);
  });
});

const valued = (line, value) => ({ move: line[0], value, line: [...line] });
const SOLVED = {
  rules: "ayoayo",
  position: START,
  goal: "win",
  difficulty: 40,
  themes: ["long-relay"],
  steps: [
    [valued("AaBb", 4), valued("BbCc", 0)],
    [valued("Bb", 4), valued("Cc", 2), valued("Dd", -2)],
  ],
};

const forced = (line, wins, next) => ({ move: line[0], wins, line: [...line], next });
const FORCED = {
  ...SOLVED,
  goal: "win-within",
  moves: 2,
  tries: [
    forced("Aa", true, [forced("B", true), forced("Cc", false)]),
    forced("Bb", true, [forced("C", true), forced("Aa", false)]),
    forced("Cc", false),
  ],
};

async function playAll(practice, moves) {
  for (const move of moves) {
    practice.attempt.play(holeOf(move));
    await wait(5000);
  }
}

async function practise(json, moves, environment = fakeEnvironment()) {
  const practice = new Practice({ game: "jerin", isDaily: true }, [puzzleOf(json)], [], environment);
  await playAll(practice, moves);
  const progress = () => readProgress(environment.persistence, "jerin");
  return { practice, attempt: practice.attempt, progress, environment };
}

describe("an attempt", () => {
  test("a right move gets its reply, and the result waits for the last turn", async () => {
    const { attempt, environment } = await practise(SOLVED, "A");
    expect(attempt).toMatchObject({ state: "choosing", turnsDone: 1 });
    expect(attempt.display.game.moves).toBe("Aa");
    expect(environment.backend.snapshot()).toEqual({});
  });

  test.each([
    [SOLVED, "AB", "With best play, you win by 4. Theme: a long relay."],
    [SOLVED, "AC", "With best play, you win by 2. Theme: a long relay."],
    [FORCED, "AB", "The game is yours. Theme: a long relay."],
    [FORCED, "BC", "The game is yours. Theme: a long relay."],
  ])("every way to the goal solves it: %#", async (json, moves, story) => {
    const { attempt, progress } = await practise(json, moves);
    expect(puzzleCommentary(attempt)).toEqual({ prompt: "Solved!", story, verdict: "right" });
    expect(progress().results[START]).toBe(true);
  });

  test("a forced win counts down its moves", async () => {
    const prompt = async (moves) => puzzleCommentary((await practise(FORCED, moves)).attempt, 0).prompt;
    expect(await prompt("")).toBe("Your move. Win within 2 moves.");
    expect(await prompt("B")).toBe("Right! Now win with this move.");
  });

  test("a draw is refuted when the goal is to win, and is enough when it is to draw", async () => {
    const { attempt, progress } = await practise(SOLVED, "B");
    expect([attempt.state, attempt.display.game.moves]).toEqual(["wrong", "BbCc"]);
    expect(progress().results[START]).toBe(false);
    expect((await practise({ ...SOLVED, goal: "draw" }, "B")).attempt.state).toBe("solved");
  });

  test("trying again stops the refutation, and goes back only to the start of the turn", async () => {
    const { attempt } = await practise(SOLVED, "A");
    const refutation = attempt.play(holeOf("D"));
    await wait(100);
    attempt.retry();
    await Promise.all([refutation, wait(5000)]);
    expect([attempt.state, attempt.display.game.moves]).toEqual(["choosing", "Aa"]);
  });

  test("a hint costs no rating, says so, and lasts for one turn", async () => {
    const { practice, attempt, progress } = await practise(SOLVED, "");
    attempt.takeHint();
    expect(puzzleCommentary(attempt).story).toContain("neither for you nor against you");
    await playAll(practice, "A");
    expect(attempt.isHinted).toBe(false);
    await playAll(practice, "B");
    expect(progress()).toMatchObject({ rating: 12, results: { [START]: false } });
  });
});

describe("the daily puzzle", () => {
  test("is done once it is solved, even after a wrong try, for that game and day alone", async () => {
    const { practice, attempt, environment } = await practise(SOLVED, "B");
    const isDone = (ayo, day) => isDailyDone(environment.persistence, ayo, day);
    expect(isDone("jerin", "2026-01-01")).toBe(false);
    attempt.retry();
    await playAll(practice, "AB");
    expect([
      isDone("jerin", "2026-01-01"),
      isDone("ayoayo", "2026-01-01"),
      isDone("jerin", "2026-01-02"),
    ]).toEqual([true, false, false]);
  });

  test.each([
    ["moves on at local midnight", "", 1],
    ["stays overnight while it is under way", "A", 0],
  ])("%s", async (_, moves, expected) => {
    const puzzles = [puzzleOf(SOLVED), puzzleOf(FORCED)];
    const practice = new Practice({ game: "jerin", isDaily: true }, puzzles, [], fakeEnvironment());
    await playAll(practice, moves);
    vi.setSystemTime(new Date(2026, 0, 2));
    practice.noticeDate();
    expect(practice.attempt.puzzle).toBe(puzzles[expected]);
    expect(practice.isOnDaily).toBe(expected === 1);
  });
});

test("one's own mistake comes back until it is solved at the first try", async () => {
  const environment = fakeEnvironment();
  const moves = [
    { hole: holeOf("C"), value: 6, exact: true, line: "Cc" },
    { hole: holeOf("A"), value: -2, exact: true, line: "Aa" },
  ];
  const appraisal = { givenAway: 8, mistakes: [{ ply: 0, moves }] };
  new SavedGames(environment).save({ ...newSavedGame(FIRST_SETUP), game: game("A"), appraisal });
  const sitting = () =>
    new Practice({ game: "ayoayo", theme: "mistakes" }, [puzzleOf(SOLVED)], [], environment);
  const practice = sitting();
  await playAll(practice, "A");
  practice.attempt.retry();
  await playAll(practice, "C");
  expect(waitingMistakes("ayoayo", environment)).toHaveLength(1);

  expect(waitingMistakes("jerin", environment)).toEqual([]);
  practice.openNext();
  expect(practice.attempt).toBeNull();

  await playAll(sitting(), "C");
  expect(waitingMistakes("ayoayo", environment)).toEqual([]);
  expect(environment.backend.get("puzzles")).toBeUndefined();
});

test("a theme that the collection lacks, or a stored mistake that cannot be played, gives no puzzle", () => {
  const environment = fakeEnvironment();
  const request = { game: "ayoayo", theme: "constructor", id: START };
  expect(new Practice(request, [puzzleOf(SOLVED)], [], environment).attempt).toBeNull();

  const mistakes = [{ ply: 0, moves: [{ hole: holeOf("a"), value: 6, exact: true, line: "a" }] }];
  const appraisal = { givenAway: 8, mistakes };
  new SavedGames(environment).save({ ...newSavedGame(FIRST_SETUP), game: game("C"), appraisal });
  expect(waitingMistakes("ayoayo", environment)).toEqual([]);
});
