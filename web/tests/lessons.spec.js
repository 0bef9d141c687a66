// The command line judges what the lessons and the rules pages' examples claim.

// Playwright's own `test`, since the shared one starts a browser and a server.
import { expect, test } from "@playwright/test";
import { STORE } from "../src/board/places.ts";
import { EXAMPLES, EXAMPLES_OF } from "../src/game/examples.ts";
import { COURSES, LESSONS, TASKS } from "../src/learn/lessons.ts";
import { lessons as words } from "../src/text/en/lessons.ts";
import { ayo, ayoJson } from "./support.js";

const STEP_WORDS = { skip: /skip|pass/i, uur: /uur/, noCapture: /all of North's row/, moveAgain: /again/ };
const WHOLE_ROW_TASK = "twosWholeRow";

const tasksOf = (course) => COURSES[course].flatMap((lesson) => LESSONS[lesson]);
const counts = ({ position }) => position.split("-").map((count) => Number.parseInt(count, 10));

/** The state after `moves`, with what each side has captured in them and the rules it is played under. */
function stateAfter(start, moves) {
  const state = ayoJson("show", "--rules", start.rules, "--position", start.position, "--moves", moves);
  const gain = (side) => counts(state)[STORE[side]] - counts(start)[STORE[side]];
  return { ...state, rules: start.rules, moves, taken: gain("south"), given: gain("north") };
}

const startOf = (rules, { position }) => stateAfter({ rules, position }, "");
const nextStates = (state) => state.legal.map((move) => stateAfter(state, move));
const canCapture = (state) => nextStates(state).some(({ taken }) => taken > 0);

/** Whether a try meets each goal. `tries` are all of South's moves. */
const GOALS = {
  capture: ({ taken }) => taken > 0,
  captureMost: ({ taken }, tries) => tries.every((other) => other.taken <= taken),
  captureAndGiveNone: ({ taken, given }) => taken > 0 && given === 0,
  feed: (tried) => tried.legal.length > 0,
  win: ({ over, score: [south, north] }) => over && south > north,
  loseNothing: (tried) => tried.given === 0 && nextStates(tried).every(({ given }) => given === 0),
  setUp: (tried) => nextStates(tried).every(canCapture),
};

function expectShows(rules, { position, move, shows }) {
  const start = startOf(rules, { position });
  const { taken, given, over } = stateAfter(start, move);
  const told = ayo(["replay", "-", "--tell", "--rules", rules, "--position", position], move);
  const refused = [..."ABCDEF"]
    .filter((letter, hole) => counts(start)[hole] > 0 && !start.legal.includes(letter))
    .join("");
  const laps = Number(/(\d+) laps/.exec(told)?.[1] ?? 1);
  const step = STEP_WORDS[shows.step]?.test(told) ? shows.step : told;
  expect({ laps, taken, given, over, refused, step }, `${rules} ${position}`).toMatchObject(shows);
}

function expectSoundTask(rules, name, task = TASKS[name]) {
  expectShows(rules, task);
  const tries = nextStates(startOf(rules, task));
  // With few seeds about, a small capture can be over half of them, and end the game by accident.
  const endings = tries.filter(({ over }) => over).map(({ moves }) => moves);
  expect(endings, `${name}: moves that end the game`).toEqual(task.shows.over ? [task.move] : []);
  if (task.isPointedOut) return;

  expect(Object.keys(GOALS), `${name}: goal`).toContain(task.goal);
  const answers = tries.filter((tried) => GOALS[task.goal](tried, tries)).map(({ moves }) => moves);
  expect(answers, `${name}: moves that meet the goal`).toEqual([task.move]);
  if (!task.refutation) return;

  for (const wrong of tries.filter(({ moves }) => moves !== task.move)) {
    const { given } = stateAfter(wrong, task.refutation);
    const label = `${name}: seeds lost to ${wrong.moves} ${task.refutation}`;
    expect(given, label).toBeGreaterThanOrEqual(task.penalty);
    expect(given, label).toBeGreaterThan(wrong.taken);
  }
}

for (const course of Object.keys(COURSES)) {
  test(`every task of the ${course} course does what its words say`, () => {
    for (const name of tasksOf(course)) expectSoundTask(course, name);
  });
}

test("the twos-and-threes course holds for Oware, but for taking a whole row", () => {
  for (const name of tasksOf("twos-and-threes").filter((name) => name !== WHOLE_ROW_TASK)) {
    expectSoundTask("oware", name);
    const outcomes = (rules) => nextStates(startOf(rules, TASKS[name])).map(({ position }) => position);
    expect(outcomes("oware"), name).toEqual(outcomes("twos-and-threes"));
  }

  const task = TASKS[WHOLE_ROW_TASK];
  expectSoundTask("oware", WHOLE_ROW_TASK, { ...task, shows: { ...task.shows, refused: "" } });
  expectShows("oware", { ...task, move: task.shows.refused, shows: { taken: 0, step: "noCapture" } });
});

test("every lesson is in one course, every task is in one lesson, and each has short words", () => {
  const namesIn = (record) => Object.keys(record).sort();
  expect(Object.values(COURSES).flat().sort()).toEqual(namesIn(LESSONS));
  expect(Object.values(LESSONS).flat().sort()).toEqual(namesIn(TASKS));
  expect(namesIn(words.titles)).toEqual(namesIn(LESSONS));
  expect(namesIn(words.tasks)).toEqual(namesIn(TASKS));
  for (const lesson of namesIn(LESSONS)) expect(lesson).toMatch(/^[a-z-]+$/);

  // Longer words do not fit under the board on a small phone.
  for (const [name, { task, before, after }] of Object.entries(words.tasks)) {
    expect(task).toMatch(/^.{1,44}$/);
    expect(before).toMatch(/^.{1,134}$/);
    expect(after).toMatch(/^.{1,134}$/);
    if (TASKS[name].isPointedOut) expect(task).toMatch(new RegExp(`[Tt]ap ${TASKS[name].move}\\b`));
  }
});

test("every rule set has examples, which do what they claim", () => {
  const ruleSets = ayoJson("rules").rule_sets.map(({ rules }) => rules);
  expect(Object.keys(EXAMPLES_OF).sort()).toEqual(ruleSets.sort());
  for (const [rules, names] of Object.entries(EXAMPLES_OF)) {
    for (const name of names) expectShows(rules, EXAMPLES[name]);
  }
});
