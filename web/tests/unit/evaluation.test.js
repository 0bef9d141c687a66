import { expect, test } from "vitest";
import { Evaluation } from "../../src/analysis/evaluation.svelte";
import { answeredByHand, wait } from "./support/environment";
import { game, toyRules } from "./support/rules";

const estimate = (hole, value) => ({ hole, value, exact: false, line: "" });
const exact = (hole, value) => ({ hole, value, exact: true, line: "" });

function start(probed = []) {
  const analyse = answeredByHand();
  const evaluation = new Evaluation(toyRules.view(game("")), {
    engine: { analyse },
    probeTables: async () => probed,
  });
  evaluation.start();
  async function answer(depth, moves) {
    analyse.calls.at(-1).resolve({ depth, moves });
    await wait();
  }
  return { evaluation, analyse, answer };
}

test("it keeps the answer that proves most, and then the deepest", async () => {
  const { evaluation, answer } = start();
  await answer(9, [estimate(0, 1), estimate(1, 2)]);
  await answer(5, [estimate(0, 7), estimate(1, 7)]);
  expect(evaluation.moves).toEqual([estimate(1, 2), estimate(0, 1)]);
  await answer(3, [exact(0, 4), estimate(1, 2)]);
  expect(evaluation.moves).toEqual([exact(0, 4), estimate(1, 2)]);
});

test("tables replace estimates but not proofs, and it rests once all is exact", async () => {
  const { evaluation, analyse, answer } = start([exact(0, 9), exact(1, 6)]);
  await answer(1, [exact(0, 4), estimate(1, 2)]);
  expect(evaluation.moves).toEqual([exact(1, 6), exact(0, 4)]);
  expect(evaluation).toMatchObject({ usesProbedValues: true, isThinking: false });
  expect(analyse.calls).toHaveLength(1);
});

test("once stopped, it asks no more", async () => {
  const { evaluation, analyse, answer } = start();
  evaluation.stop();
  await answer(1, [estimate(0, 1)]);
  expect(analyse.calls).toHaveLength(1);
});

test("the engine's failure is shown", async () => {
  const { evaluation, analyse } = start();
  analyse.calls[0].reject(new Error("out of memory"));
  await wait();
  expect(evaluation).toMatchObject({ error: "out of memory", isThinking: false });
});
