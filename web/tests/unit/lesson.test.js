import { expect, test } from "vitest";
import { holeOf } from "../../src/core/game";
import { LessonRun } from "../../src/learn/lesson-run.svelte";
import { finishedLessons } from "../../src/learn/progress";
import { fakeEnvironment, wait } from "./support/environment";

test("a lesson is finished by the right move in its last task, and is listed once", () => {
  const environment = fakeEnvironment();
  const run = new LessonRun("sowing", environment);
  run.play(holeOf("B"));
  expect(run.state).toBe("right");
  expect(finishedLessons(environment.persistence)).toEqual([]);

  run.goToNextTask();
  run.play(holeOf("E"));
  run.retry();
  run.play(holeOf("E"));
  expect(finishedLessons(environment.persistence)).toEqual(["sowing"]);
});

test("a wrong try is refuted, unless the learner has already started again", async () => {
  const run = new LessonRun("tactics", fakeEnvironment());
  run.play(holeOf("E"));
  await wait(500);
  expect([run.state, run.display.game.moves]).toEqual(["wrong", "Ec"]);

  run.retry();
  run.play(holeOf("E"));
  run.retry();
  await wait(500);
  expect([run.state, run.display.game.moves]).toEqual(["choosing", ""]);
});
