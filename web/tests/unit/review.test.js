import { expect, test } from "vitest";
import { holeOf } from "../../src/core/game";
import { reviewCommentary, reviewMarks } from "../../src/review/commentary";
import { Reviewer } from "../../src/review/reviewer.svelte";
import { Walkthrough } from "../../src/review/walkthrough.svelte";
import { SIDE_PLAYERS } from "../../src/text/player";
import { fakeEnvironment } from "./support/environment";
import { DECIDING_MOVE, game, toyRules } from "./support/rules";

/** South misses the capture by B, and North's reply is not proved. */
const GAME = game("Fa", { start: DECIDING_MOVE });
const valued = (line, value, exact) => ({ hole: holeOf(line[0]), value, exact, line });
const BEST = valued("Ba", 8, true);
const BLUNDER = valued("Fa", -2, true);
const REPLY = valued("aB", 2, false);
const JUDGEMENTS = [
  { played: BLUNDER, best: BEST, moves: [BEST, BLUNDER], loss: 10, exact: true, severity: "blunder" },
  { played: REPLY, best: REPLY, moves: [REPLY], loss: 0, exact: false, severity: null },
];

function setUp() {
  const calls = [];
  const engine = {
    async startReview(reviewed) {
      calls.push(["startReview", reviewed.moves]);
      return "empty summary";
    },
    async reviewMove(ply, milliseconds) {
      calls.push(["reviewMove", ply, milliseconds]);
      return { judgement: JUDGEMENTS[ply], summary: `summary after ${calls.length} calls` };
    },
    async buildTables({ milliseconds }) {
      calls.push(["buildTables", milliseconds]);
      return true;
    },
  };
  const environment = fakeEnvironment({ engine });
  const reviewer = new Reviewer(GAME, environment);
  return { calls, reviewer, walkthrough: new Walkthrough(GAME, reviewer, environment) };
}

test("every move gets a glance, from the last back, and only the unproved get a second look", async () => {
  const { calls, reviewer } = setUp();
  await reviewer.run();
  expect(calls).toEqual([
    ["startReview", "Fa"],
    ["reviewMove", 1, 6],
    ["reviewMove", 0, 6],
    ["buildTables", 2500],
    ["reviewMove", 1, 500],
  ]);
  expect(reviewer).toMatchObject({ state: "done", progress: 1, summary: "summary after 5 calls" });
});

test("a cancelled review asks no more", async () => {
  const { calls, reviewer } = setUp();
  const running = reviewer.run();
  reviewer.stop();
  await running;
  expect(calls).toHaveLength(1);
  expect(reviewer.state).toBe("stopped");
});

test("a mistake is explained by what the better move takes", async () => {
  const { reviewer, walkthrough } = setUp();
  await reviewer.run();
  walkthrough.goTo(walkthrough.nextMistake);
  expect(reviewCommentary(walkthrough, SIDE_PLAYERS, toyRules)).toEqual({
    prompt: "Move 1: South’s F was a blunder, costing 10.",
    story: "B would have taken 5 seeds at once. After B, South wins by 8; after F, North wins by 2.",
  });
});

test("a second try hides the answer, and is judged", async () => {
  const { reviewer, walkthrough } = setUp();
  await reviewer.run();
  walkthrough.goToStart();
  expect(reviewMarks(walkthrough)[BEST.hole].text).toBe("better");
  walkthrough.tryAgain();
  expect(reviewMarks(walkthrough)[BEST.hole]).toBeUndefined();
  walkthrough.playSecondTry(BLUNDER.hole);
  expect(walkthrough.hasFoundBest).toBe(false);
  walkthrough.tryAgain();
  walkthrough.playSecondTry(BEST.hole);
  expect(walkthrough.hasFoundBest).toBe(true);
  expect(walkthrough.display.game.moves).toBe("B");
});
