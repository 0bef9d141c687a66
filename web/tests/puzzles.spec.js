// Puzzles: the daily one, themes, and the player's own mistakes.

import { readFileSync } from "node:fs";
import {
  ayoJson,
  button,
  expect,
  firstGame,
  hole,
  link,
  openGame,
  play,
  said,
  stored,
  test,
} from "./support.js";

const puzzlesOf = (game) =>
  readFileSync(`src/puzzles/${game}.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const PUZZLES = puzzlesOf("ayoayo");
const seedsIn = ({ position }) =>
  position
    .split("-")
    .slice(0, 12)
    .reduce((sum, count) => sum + Number(count), 0);

test("the puzzles are many, from easy to hard, and have the solver's values", () => {
  expect(new Set(PUZZLES.map((puzzle) => puzzle.position)).size).toBeGreaterThanOrEqual(300);
  expect(new Set(PUZZLES.map((puzzle) => Math.floor(puzzle.difficulty / 20))).size).toBeGreaterThanOrEqual(5);
  for (const { position, steps } of PUZZLES.filter((puzzle) => seedsIn(puzzle) <= 9).slice(0, 12)) {
    expect(Object.fromEntries(steps[0].map(({ move, value }) => [move, value]))).toEqual(
      ayoJson("solve", "--all-moves", "--position", position).moves,
    );
  }
});

/** The puzzle whose first position is on the board. */
async function shown(page, puzzles = PUZZLES) {
  await expect(said(page)).toContainText("Your move.");
  const counts = (await page.locator(".count").allTextContents()).map((text) => text.trim()).join("-");
  return puzzles.find((puzzle) => puzzle.position.startsWith(`${counts}-`));
}

async function solve(page, { steps }) {
  for (const [best] of steps) await hole(page, best.move).click();
  await expect(said(page)).toContainText("Solved!");
}

test("the daily puzzle comes first, refutes a wrong try, shows when it is done and is shared @both", async ({
  page,
  device,
}) => {
  await page.clock.install({ time: new Date(2027, 0, 5, 23) });
  await page.goto("./#/puzzles");
  await expect(page.getByText("Today’s puzzle", { exact: true })).toBeVisible();
  const daily = await shown(page);
  const wrong = daily.steps[0].at(-1);
  await play(page, wrong.move);
  await expect(said(page)).toContainText(`Your move leads to ${wrong.line.join(" ")}`);
  await button(page, "Try again").click();
  await solve(page, daily);
  expect((await stored(page, "puzzles")).rating).toBeLessThan(12);

  await button(page, "Share").click();
  const friend = await device(await page.getByLabel("A link to this puzzle").inputValue());
  expect(await shown(friend)).toBe(daily);
  await page.reload();
  expect(await shown(page)).toBe(daily);
  await expect(page.getByText("Today’s puzzle: done")).toBeVisible();

  await page.clock.fastForward("02:00:00");
  await button(page, "Today’s").click();
  await expect(page.getByText("Today’s puzzle", { exact: true })).toBeVisible();
  expect(await shown(page)).not.toBe(daily);
});

test("Next brings a new puzzle each time, harder after a solution, and it outlasts Analyse", async ({
  page,
}) => {
  await page.goto("./#/puzzles?game=ayoayo&v=1");
  const first = await shown(page);
  await solve(page, first);
  const offered = [];
  for (let count = 0; count < 3; count++) {
    await button(page, "Next").click();
    offered.push(await shown(page));
  }
  expect(new Set([first, ...offered]).size).toBe(4);
  expect(offered[0].difficulty).toBeGreaterThan(first.difficulty);

  await button(page, "Hint").click();
  await expect(said(page)).toContainText("neither for you nor against you");
  await button(page, "More").click();
  await link(page, "Analyse").last().click();
  await expect(page.getByLabel("Comment on this move")).toBeVisible();
  await link(page, "Puzzles").click();
  expect(await shown(page)).toBe(offered[2]);
  await page.reload();
  expect(await shown(page)).toBe(offered[2]);
});

for (const [game, capture] of [
  ["jerin", /By making four/],
  ["twos-and-threes", /By making two or three/],
]) {
  test(`${game} has forced wins by theme, and a second way to the goal is accepted`, async ({ page }) => {
    const puzzles = puzzlesOf(game);
    await firstGame(page, capture);
    await link(page, "Puzzles").click();
    expect(await shown(page, puzzles)).toBeDefined();
    await button(page, "Themes").click();
    // A theme with no words would show its hyphenated name.
    await expect(page.getByRole("dialog").getByRole("list")).not.toContainText(/-|Zugzwang/);
    await page.getByRole("link", { name: /^A sacrifice/ }).click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect((await shown(page, puzzles)).themes).toContain("sacrifice");

    const twoWays = puzzles.find(({ moves, tries }) => moves > 1 && tries[1].wins && tries[1].next);
    await page.goto(`#/puzzles?game=${game}&id=${twoWays.position}&v=1`);
    await expect(said(page)).toContainText(`Win within ${twoWays.moves} moves.`);
    for (let tried = twoWays.tries[1]; tried; tried = tried.next?.[0]) await play(page, tried.move);
    await expect(said(page)).toContainText("Solved!");
    expect((await stored(page, `puzzles.${game}`)).results).toEqual({ [twoWays.position]: true });
  });
}

test("a mistake in a game against the computer comes back as a puzzle, until it is solved", async ({
  page,
}) => {
  // E gives up 16 seeds against C.
  await openGame(page, { moves: "Ea" }, { computer: "north" });
  await button(page, "Game").click();
  await button(page, "Resign").click();
  await button(page, "Resign").last().press("Enter");
  await link(page, "Progress").click();
  await expect(page.getByRole("main")).toContainText("About 16 seeds a game");
  await page.getByRole("link", { name: "Your own mistakes 1 to try" }).click();
  await expect(said(page)).toContainText("You played E here.");
  await play(page, "C");
  await expect(said(page)).toContainText("Solved! With best play, you win by 6.");
  await button(page, "Next").click();
  await expect(page.getByRole("main")).toContainText("That is all for now.");
});

test.describe("in motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a wrong move has its verdict while its seeds are still being sown", async ({ page }) => {
    await page.clock.install();
    await page.goto("./#/puzzles");
    const wrong = (await shown(page)).steps[0].at(-1);
    await page.clock.pauseAt(Date.now() + 60_000);
    await play(page, wrong.move);
    await expect(page.getByRole("group", { name: "Board" })).toHaveAttribute("aria-busy", "true");
    await expect(said(page)).toContainText("That is not it.");
  });
});
