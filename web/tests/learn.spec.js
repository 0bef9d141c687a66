// Lessons and rules pages.

import { STORE } from "../src/board/places.ts";
import { EXAMPLES, EXAMPLES_OF } from "../src/game/examples.ts";
import { LESSONS, TASKS } from "../src/learn/lessons.ts";
import { ayo, ayoJson, button, expect, play, said, stored, test } from "./support.js";

const WORDS = { skip: /skip|pass/i, uur: /uur/, noCapture: /all of North's row/, moveAgain: /again/ };

/** The command line is the judge of what an example claims. */
function expectShows(rules, { position, move, shows }) {
  const game = ["--rules", rules, "--position", position];
  const before = ayoJson("show", ...game);
  const after = ayoJson("show", ...game, "--moves", move);
  const counts = (state) => state.position.split("-").map((count) => Number.parseInt(count, 10));
  const gain = (side) => counts(after)[STORE[side]] - counts(before)[STORE[side]];
  const told = ayo(["replay", "-", "--tell", ...game], move);
  const refused = [..."ABCDEF"]
    .filter((letter, hole) => counts(before)[hole] > 0 && !before.legal.includes(letter))
    .join("");
  const laps = Number(/(\d+) laps/.exec(told)?.[1] ?? 1);
  const step = WORDS[shows.step]?.test(told) ? shows.step : told;
  expect(
    { laps, taken: gain("south"), given: gain("north"), over: after.over, refused, step },
    `${rules} ${position}`,
  ).toMatchObject(shows);
}

test("every lesson and example does what its words say", () => {
  for (const task of Object.values(TASKS)) {
    expectShows("ayoayo", task);
    if (!task.refutation) continue;
    const game = ["--position", task.position];
    for (const wrong of ayoJson("show", ...game).legal.filter((move) => move !== task.move)) {
      expect(ayoJson("show", ...game, "--moves", wrong + task.refutation).score[1]).toBeGreaterThanOrEqual(6);
    }
  }
  expect(Object.keys(EXAMPLES_OF).sort()).toEqual(
    ayoJson("rules")
      .rule_sets.map((ruleSet) => ruleSet.rules)
      .sort(),
  );
  for (const [rules, names] of Object.entries(EXAMPLES_OF)) {
    for (const name of names) expectShows(rules, EXAMPLES[name]);
  }
});

test("the lessons lead a stranger to a first game @both", async ({ page }) => {
  await page.goto("./");
  await button(page, "Learn").click();
  await page.getByRole("link", { name: "1. Sowing" }).click();
  for (const name of Object.values(LESSONS).flat()) {
    if (name === "decline") {
      await play(page, "A");
      await expect(said(page)).toContainText("North took 6 from D");
      await button(page, "Try again").click();
    }
    await play(page, TASKS[name].move);
    await expect(said(page)).toContainText("That’s it.");
    await button(page, name === "decline" ? "Play a game" : "Next").click();
    await expect(said(page)).not.toContainText("That’s it.");
  }
  await expect(page.locator("[data-side=north]")).toContainText("First steps");
  expect(await stored(page, "lessons")).toEqual(Object.keys(LESSONS));
});

test("each rules page has the library's own rules, and examples that play", async ({ page }) => {
  for (const [rules, names] of Object.entries(EXAMPLES_OF)) {
    await page.goto(`./#/rules/${rules}`);
    const capturing = page
      .locator("section", { has: page.getByRole("heading", { name: "Capturing" }) })
      .locator("p");
    await expect(page.locator("main [aria-current=page]")).toHaveAttribute("href", `#/rules/${rules}`);
    expect(ayo(["rules", rules])).toContain(await capturing.textContent());
    for (const [index, name] of names.entries()) {
      const example = page.locator("section.card").nth(index);
      await play(example, EXAMPLES[name].move);
      await expect(example).toContainText(`South played ${EXAMPLES[name].move}`);
    }
  }
});
