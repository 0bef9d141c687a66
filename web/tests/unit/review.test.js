import { expect, test } from "vitest";
import { holeOf } from "../../src/core/game";
import { reviewCommentary, reviewMarks } from "../../src/review/commentary";
import { costliestMoves } from "../../src/review/costliest";
import { compareLines } from "../../src/review/lines";
import { Reviewer } from "../../src/review/reviewer.svelte";
import { Walkthrough } from "../../src/review/walkthrough.svelte";
import { SIDE_PLAYERS, YOU } from "../../src/text/player";
import { fakeEnvironment, fakeProofSources, wait } from "./support/environment";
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

function setUp(sources = fakeProofSources()) {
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
    async reviewWithProofs(ply, moves) {
      calls.push(["reviewWithProofs", ply]);
      const judgement = { ...JUDGEMENTS[ply], played: moves[0], best: moves[0], moves, exact: true };
      return { judgement, summary: "proved summary" };
    },
  };
  const environment = fakeEnvironment({ engine });
  const reviewer = new Reviewer(GAME, environment, sources);
  return { calls, reviewer, walkthrough: new Walkthrough(GAME, 2, reviewer, environment) };
}

test("every move gets a glance, from the last back, and only the unproved get a second look", async () => {
  const { calls, reviewer } = setUp();
  await reviewer.run();
  expect(calls).toEqual([
    ["startReview", "Fa"],
    ["reviewMove", 1, 6],
    ["reviewMove", 0, 6],
    ["reviewMove", 1, 1500],
  ]);
  expect(reviewer).toMatchObject({
    state: "done",
    progress: 1,
    summary: "summary after 4 calls",
    provedCount: 1,
  });

  await reviewer.lookAgain();
  expect(calls.slice(4)).toEqual([["reviewMove", 1, 1500]]);
});

test("the server is asked for the unproved moves, and then no tables are needed", async () => {
  const sources = fakeProofSources(() => [{ ...REPLY, exact: true }]);
  const { calls, reviewer } = setUp(sources);
  await reviewer.run();
  expect(sources.server.prove.mock.calls.map(([asked]) => asked.moves)).toEqual(["F"]);
  expect(calls.at(-1)).toEqual(["reviewWithProofs", 1]);
  expect(reviewer).toMatchObject({ state: "done", provedCount: 2 });
  expect(sources.tables.prepare).not.toHaveBeenCalled();
});

test("a forced move loses nothing, but is not counted as proved while its value is an estimate", () => {
  const { reviewer } = setUp();
  reviewer.judgements = [JUDGEMENTS[0], { ...JUDGEMENTS[1], exact: true }];
  expect(reviewer.provedCount).toBe(1);
});

test("a download of tables that never ends does not hold a review up", async () => {
  const sources = fakeProofSources();
  sources.tables.prepare = () => new Promise(() => {});
  const { reviewer } = setUp(sources);
  reviewer.run();
  await wait(5000);
  expect(reviewer.state).toBe("done");
});

test("a cancelled review asks no more", async () => {
  const { calls, reviewer } = setUp();
  const running = reviewer.run();
  reviewer.stop();
  await running;
  expect(calls).toHaveLength(1);
  expect(reviewer).toMatchObject({ state: "stopped", hasJudgedAny: false });
});

async function atMistake() {
  const { reviewer, walkthrough } = setUp();
  await reviewer.run();
  walkthrough.goTo(walkthrough.nextMistake);
  return walkthrough;
}

test("a mistake is named, with no word or mark of the better move", async () => {
  const walkthrough = await atMistake();
  expect(reviewCommentary(walkthrough, SIDE_PLAYERS)).toEqual({
    prompt: "Move 1: South’s F was a blunder, costing 10.",
    story: "Find a better move on the board, or press Better.",
  });
  expect(Object.keys(reviewMarks(walkthrough, toyRules))).toEqual([`${BLUNDER.hole}`]);
});

test("a verdict that rests on an estimate says so, and a proved one does not", async () => {
  const walkthrough = await atMistake();
  const prompt = () => reviewCommentary(walkthrough, SIDE_PLAYERS).prompt;
  const verdicts = async () => {
    const prompts = [];
    for (const { hole } of [BEST, BLUNDER]) {
      walkthrough.playTry(hole);
      prompts.push(prompt());
    }
    walkthrough.showLine("better");
    await wait(1000);
    return [...prompts, prompt()];
  };
  expect(await verdicts()).toEqual([
    "Yes, that is the best move.",
    "There is a better one.",
    "B was better.",
  ]);

  const best = { ...BEST, exact: false };
  walkthrough.detour = {
    kind: "try",
    judgement: { ...JUDGEMENTS[0], best, moves: [best, BLUNDER], exact: false },
  };
  expect(await verdicts()).toEqual([
    "Yes, that seems to be the best move.",
    "There seems to be a better one.",
    "B seems better.",
  ]);

  walkthrough.goTo(1);
  expect(prompt()).toBe("Move 2: North played a, which seems sound.");
});

test("the better move is played out, and marked with what it wins", async () => {
  const walkthrough = await atMistake();
  walkthrough.showLine("better");
  await wait(1000);
  expect(walkthrough.display.game.moves).toBe("Ba");
  expect(reviewCommentary(walkthrough, SIDE_PLAYERS).story).toBe(
    "Over 2 moves, B takes 5. F gives nothing away. After B, South wins by 8; after F, North wins by 2.",
  );
  expect(reviewMarks(walkthrough, toyRules)).toMatchObject({
    [BEST.hole]: { text: "wins 5" },
    [holeOf("c")]: { text: "−5" },
    12: { text: "+5" },
  });
});

test("a second try is judged", async () => {
  const walkthrough = await atMistake();
  walkthrough.playTry(BLUNDER.hole);
  expect(reviewCommentary(walkthrough, SIDE_PLAYERS).verdict).toBe("wrong");
  walkthrough.tryAgain();
  walkthrough.playTry(BEST.hole);
  expect(reviewCommentary(walkthrough, SIDE_PLAYERS).verdict).toBe("right");
  expect(walkthrough.display.game.moves).toBe("B");
});

test("two lines are followed until the better one has gained", () => {
  const before = game("", { start: "1-0-0-0-0-1-0-1-0-5-0-1-19-20-S" });
  const judgement = { best: valued("AbBc", 5, true), played: valued("FbAc", 0, true), loss: 2 };
  expect(compareLines(before, judgement, toyRules)).toEqual({
    better: { moves: "AbBc", taken: 5, given: 1 },
    played: { moves: "FbAc", taken: 0, given: 0 },
  });
});

test("the costliest moves are the player's own, without doubtful estimates", () => {
  const lost = (move, loss, exact) => ({ played: valued(move, 0, exact), loss, exact, severity: "blunder" });
  const judgements = [
    lost("A", 2, true),
    lost("a", 9, true),
    lost("B", 0.4, false),
    undefined,
    lost("C", 6, false),
  ];
  const plies = (players) => costliestMoves(judgements, players).map(({ ply }) => ply);
  expect(plies({ ...SIDE_PLAYERS, south: YOU })).toEqual([4, 0]);
  expect(plies(SIDE_PLAYERS)).toEqual([1, 4, 0]);
});
