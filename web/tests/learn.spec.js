// Lessons and rules pages.

import { EXAMPLES, EXAMPLES_OF } from "../src/game/examples.ts";
import { COURSES, LESSONS, TASKS } from "../src/learn/lessons.ts";
import { ayo, button, expect, latest, link, play, said, stored, test } from "./support.js";

for (const [course, lessons] of Object.entries(COURSES)) {
  test(`the lessons of ${course} lead a stranger to a first game of it`, async ({ page }) => {
    await page.goto("./");
    await link(page, "Never played? Learn it").click();
    await page.locator(`a[href="#/learn/${course}"]`).click();
    await page.locator(`a[href="#/learn/${lessons[0]}"]`).click();
    const tasks = lessons.flatMap((lesson) => LESSONS[lesson]);
    for (const name of tasks) {
      if (name === "decline") {
        await play(page, "A");
        await expect(said(page)).toContainText("North took 6 from D");
        await button(page, "Try again").click();
      }
      await play(page, TASKS[name].move);
      await expect(said(page)).toContainText("That’s it.");
      await button(page, name === tasks.at(-1) ? "Play a game" : "Next").click();
      await expect(page.getByText("That’s it.")).toHaveCount(0);
    }
    await expect(page.locator("[data-side=north]")).toContainText("First steps");
    expect((await latest(page, "game")).game.rules).toBe(course);
    expect(await stored(page, "lessons")).toEqual(lessons);

    await link(page, "Learn").click();
    await expect(page.getByRole("link", { name: /done$/ })).toHaveCount(lessons.length);
    await button(page, "Play a game").click();
    await expect(said(page)).toContainText("Your move.");
  });
}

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
