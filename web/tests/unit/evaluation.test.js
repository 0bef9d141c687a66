import { expect, test } from "vitest";
import { Evaluation } from "../../src/analysis/evaluation.svelte";
import { answeredByHand, fakeProofSources, wait } from "./support/environment";
import { game, toyRules } from "./support/rules";

const estimate = (hole, value) => ({ hole, value, exact: false, line: "" });
const exact = (hole, value) => ({ hole, value, exact: true, line: "" });

function start(provedByServer = null) {
  const analyse = answeredByHand();
  const sources = fakeProofSources(() => provedByServer);
  const evaluation = new Evaluation(toyRules.view(game("")), { analyse }, sources);
  evaluation.start();
  async function answer(depth, moves) {
    analyse.calls.at(-1).resolve({ depth, moves });
    await wait();
  }
  return { evaluation, analyse, answer, sources };
}

test("it keeps the answer that proves most, and then the deepest", async () => {
  const { evaluation, answer } = start();
  await answer(9, [estimate(0, 1), estimate(1, 2)]);
  await answer(5, [estimate(0, 7), estimate(1, 7)]);
  expect(evaluation.moves).toEqual([estimate(1, 2), estimate(0, 1)]);
  await answer(3, [exact(0, 4), estimate(1, 2)]);
  expect(evaluation.moves).toEqual([exact(0, 4), estimate(1, 2)]);
});

test("the server's proofs replace estimates, and it rests once all is exact", async () => {
  const { evaluation, analyse, answer, sources } = start([exact(1, 6)]);
  for (const depth of [1, 2, 3]) await answer(depth, [exact(0, 4), estimate(1, 2)]);
  expect(evaluation.moves).toEqual([exact(1, 6), exact(0, 4)]);
  expect(evaluation.isThinking).toBe(false);
  expect(analyse.calls).toHaveLength(3);
  expect(sources.tables.prepare).not.toHaveBeenCalled();
});

test("without the server's proofs, tables are downloaded, but not for what is soon proved", async () => {
  const easy = start();
  await easy.answer(1, [estimate(0, 1)]);
  await easy.answer(2, [exact(0, 1)]);
  expect(easy.sources.server.prove).not.toHaveBeenCalled();
  expect(easy.sources.tables.prepare).not.toHaveBeenCalled();

  for (const serversAnswer of [null, []]) {
    const hard = start(serversAnswer);
    for (const depth of [1, 2]) await hard.answer(depth, [estimate(0, 1)]);
    expect(hard.sources.tables.prepare).toHaveBeenCalledOnce();
  }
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
