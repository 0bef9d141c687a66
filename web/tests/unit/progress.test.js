// Endings, the ladder and the appraisal of a game.

import { describe, expect, test } from "vitest";
import { holeOf } from "../../src/core/game";
import { decidingMoment, matchText, otherLevel } from "../../src/play/ending";
import { FIRST_SETUP, newSavedGame, SavedGames } from "../../src/play/saved";
import { appraise } from "../../src/progress/appraisal";
import { countedGames, recordAgainst, suggestion } from "../../src/progress/ladder";
import { waitingMistakes } from "../../src/puzzles/mistakes";
import { YOU } from "../../src/text/player";
import { fakeEnvironment } from "./support/environment";
import { DECIDING_MOVE, game, toyRules } from "./support/rules";

const PLAYERS = { south: YOU, north: { kind: "computer", level: 2 } };
const pair = (south, north) => ({ south, north });
const endedFor = (winner) => ({ reason: "agreement", winner });

describe("an ending", () => {
  test.each([
    [
      game("FaB", { start: "0-2-0-0-0-1-1-0-5-0-2-1-16-20-S", end: endedFor("south") }),
      "You took 6 at move 3, and stayed ahead in seeds.",
    ],
    [game("B", { start: DECIDING_MOVE, end: endedFor("south") }), "You were ahead from start to finish."],
    [game("C", { start: "0-0-1-0-0-4-0-0-1-0-0-0-20-22-S" }), "The seeds left over won it for you."],
    [game("B", { start: DECIDING_MOVE, end: endedFor("north") }), ""],
  ])("says what decided the game: %#", (played, words) => {
    expect(decidingMoment(toyRules.view(played), PLAYERS, toyRules)).toBe(words);
  });

  test.each([
    [pair(0, 1), "north", false, "Beginner leads the match 1–0."],
    [pair(1, 1), "south", false, "The match is level at 1–1."],
    [pair(2, 0), "south", true, "You win the match 2–0!"],
    [pair(1, 1), "south", true, "You win the match on seeds, 74–70!"],
    [pair(1, 1), null, true, "The match is drawn, in games and in seeds."],
  ])("gives the match's score: %#", (wins, leader, isDecided, words) => {
    expect(matchText({ score: { wins, seeds: pair(74, 70) }, leader, isDecided }, PLAYERS)).toBe(words);
  });

  test.each([
    ["a win", 2, pair(1, 0), null, { level: 3, isAdvised: false }],
    ["three wins", 2, pair(3, 0), null, { level: 3, isAdvised: true }],
    ["a win at the top", 8, pair(3, 0), null, null],
    ["a loss", 2, pair(0, 1), null, null],
    ["three losses", 2, pair(0, 3), null, { level: 1, isAdvised: false }],
    ["a win in mid-match", 2, pair(1, 0), { isDecided: false, leader: "south" }, null],
    ["a match won", 2, pair(0, 0), { isDecided: true, leader: "south" }, { level: 3, isAdvised: true }],
  ])("offers another level, or none, after %s", (_, level, streaks, match, expected) => {
    expect(otherLevel({ computer: "north", level }, { streaks }, match)).toEqual(expected);
  });
});

describe("the ladder", () => {
  const WINNERS = { W: "south", D: null, L: "north" };

  /** `2W 3L` is a win against level 2, and then a loss against level 3. */
  function gamesOf(results, more = {}) {
    const saved = results.match(/\d\w/g) ?? [];
    const games = saved.map(([level, result], changed) => ({
      ...newSavedGame({ ...FIRST_SETUP, level: Number(level) }),
      game: game("A", { end: endedFor(WINNERS[result]) }),
      changed,
      ...more,
    }));
    return countedGames(games.reverse(), toyRules);
  }

  test("has the record against each level, from either side", () => {
    expect(recordAgainst(2, gamesOf("2W 2W 2D 3L 2L"))).toEqual({ won: 2, drawn: 1, lost: 1 });
    expect(recordAgainst(2, gamesOf("2W", { computer: "south" }))).toEqual({ won: 0, drawn: 0, lost: 1 });
  });

  test.each([
    { isSecondTry: true },
    { computer: null },
    { game: game("A") },
    { game: game("B", { start: DECIDING_MOVE, end: endedFor("south") }) },
  ])("leaves out a game with %j", (more) => {
    expect(gamesOf("2W", more)).toEqual([]);
  });

  test.each([
    ["", "begin", 2],
    ["3W 3W", "stay", 3],
    ["3L 3W 3W 3W", "up", 4],
    ["3W 3W 3W 4L", "stay", 4],
    ["4W 4L 4L 4L", "down", 3],
    ["8W 8W 8W", "stay", 8],
    ["1L 1L 1L", "stay", 1],
  ])("after %j suggests to %s at level %d", (results, kind, level) => {
    expect(suggestion(gamesOf(results))).toEqual({ kind, level });
  });
});

test("an appraisal adds up the player's losses, and keeps the mistakes that a second look bears out", async () => {
  const valued = (line, value) => ({ hole: holeOf(line[0]), value, exact: true, line });
  // By the moves before: the values at a glance, and then at a second look.
  const VALUES = {
    "": [[valued("Cc", 6), valued("Db", 5), valued("AaBbC", -2)]],
    Aa: [
      [valued("Cc", 5), valued("Bb", 0)],
      [valued("Cc", 1), valued("Bb", 0)],
    ],
  };
  const analyse = async ({ game: { moves }, milliseconds }) => ({
    moves: VALUES[moves].at(milliseconds > 100 ? -1 : 0),
  });
  const environment = fakeEnvironment({ engine: { analyse } });
  const games = new SavedGames(environment);
  await appraise(games.save({ ...newSavedGame(FIRST_SETUP), game: game("AaB") }), environment);

  expect(games.latest().appraisal.givenAway).toBe(9);
  expect(waitingMistakes("ayoayo", environment)).toMatchObject([
    {
      game: game(""),
      goal: { played: "A" },
      tries: [
        { move: "C", isRight: true },
        { move: "D", isRight: true },
        { move: "A", isRight: false, line: "AaBb" },
      ],
    },
  ]);
});
