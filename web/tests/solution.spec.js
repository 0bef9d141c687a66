// The page about the solution, the trainer, and where proved values come from.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  ayo,
  ayoJson,
  button,
  expect,
  hole,
  installed,
  link,
  play,
  said,
  staticHost,
  store,
  stored,
  test,
} from "./support.js";

const PERFECT_GAME = /^C f B b [A-Fa-f ]+$/m.exec(readFileSync("../docs/solution.md", "utf8"))[0];
const values = (page) => page.getByRole("list", { name: "Each move’s value" });
const keptTables = (page) =>
  page.evaluate(async () => (await (await caches.open("ayoayo-tables-1")).keys()).length);

test("the solution is told, with openings to explore and the perfect game @both", async ({ page }) => {
  await page.goto("./#/learn");
  await link(page.getByRole("main"), "The solution").click();
  await expect(page.getByRole("main")).toContainText("wins by 6 seeds");

  const openings = page.getByRole("region", { name: "Explore the openings" });
  await expect(openings).toContainText("Best is C: South wins by 6.");
  await hole(openings, "E").click();
  await expect(openings).toContainText("North wins by 10.");
  await page.reload();
  await expect(openings).toContainText("North wins by 10.");

  const game = page.getByRole("region", { name: "A perfect game" });
  for (const move of PERFECT_GAME.split(" ")) {
    await expect(game).toContainText(`plays ${move} next: South wins by 6.`);
    await button(game, "Forward").click();
  }
  await expect(game).toContainText(PERFECT_GAME);
  await expect(game).toContainText("27–21");

  const family = page.getByRole("row", { name: /^Last seed taken too/ });
  await expect(family).toContainText("South wins by 8");
  await page.getByRole("radio", { name: "5" }).check();
  await expect(page.getByRole("row", { name: /^The usual rules/ })).toContainText(/draw/i);
  await expect(page.getByRole("row", { name: /wins by|draw/i })).toHaveCount(13);
  await page.getByRole("link", { name: /^Last seed taken too/ }).click();
  await expect(page.getByRole("main")).toContainText("starts with 5 seeds");
  await page.goBack();
  await expect(page.getByRole("radio", { name: "5" })).toBeChecked();
});

test("Review marks each move that it has not proved", async ({ page }) => {
  await page.goto("./#/review?rules=jerin&moves=Aa&v=1");
  await expect(page.getByRole("main")).toContainText("Proved: 0 of 2 moves.", { timeout: 30_000 });
  await expect(page.getByRole("list", { name: /loss in seeds/ }).getByRole("button")).toHaveText([/≈/, /≈/]);
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /about/);
});

test("Analysis proves the perfect game past the openings", async ({ page }) => {
  await page.goto("./#/analysis?rules=ayoayo&moves=CfBbEaDd&v=1");
  await expect(said(page)).toContainText("South wins by 6.");
});

test("a slip is explained, and comes back the next day @both", async ({ page }) => {
  await page.goto("./#/train");
  await link(page, "Play South").click();
  await expect(said(page)).toContainText("Of your 6 moves, 2 keep the win.");
  await play(page, "E");
  await expect(said(page)).toContainText("E lets the win slip. With best play: North wins by 10.");
  await expect(said(page)).toContainText("North punishes it with b.");
  await button(page, "Try again").click();
  await play(page, "B");
  await expect(said(page)).toContainText("Last turn, your B kept a win by 2. The best then was C, by 6.");
  await expect(said(page)).toContainText("North played");

  const address = page.url();
  await page.reload();
  await expect(said(page)).toContainText("North played");
  expect(page.url()).toBe(address);

  await page.goto("#/train");
  await expect(page.getByRole("main")).toContainText("Nothing more is due today");
  await page.clock.setFixedTime(Date.now() + 25 * 3600 * 1000);
  await page.goto("#/learn");
  await link(page, "Trainer (1 to try again)").click();
  await link(page, "Try them again").click();
  await play(page, "C");
  await expect(said(page)).toContainText("You found it. It comes back in 3 days.");
  expect(await stored(page, "missed-wins")).toMatchObject({ "": { found: 1 } });
});

test("a link to the trainer that cannot be used says why", async ({ page }) => {
  await store(page, {});
  for (const [query, words] of [
    ["moves=Cf", "incomplete"],
    ["moves=CfZ&v=1", "damaged"],
    ["moves=C&v=1", "no win to find"],
  ]) {
    await page.goto(`./#/train?${query}`);
    await expect(page.getByRole("main")).toContainText(words);
  }
});

test("the server proves what the phone cannot, and no tables are downloaded", async ({ page, server }) => {
  const game = ["--rules", "awari", "--tables", server.tables];
  const position = "1-2-1-0-1-1-2-1-0-2-1-1-0-0-S";
  ayo(["tables", "build", "--seeds", "13", ...game]);
  const answer = page.waitForResponse(/api\/solve/);
  await page.goto(`./#/analysis?rules=awari&start=${position}&v=1`);
  await expect(page.getByRole("main")).toContainText("These values are proved.");
  const { moves } = ayoJson("solve", "--all-moves", "--position", position, ...game);
  expect((await (await answer).json()).moves).toEqual(moves);
  await expect(values(page).locator(".exact")).toHaveCount(Object.keys(moves).length);
  expect(await keptTables(page)).toBe(0);
});

test("an estimate says that it is not proved", async ({ page }) => {
  await page.goto("./#/analysis?rules=oware&moves=Aa&v=1");
  await expect(page.getByRole("main")).toContainText("≈ marks an estimate, not yet proved.");
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  for (const side of ["south", "north"]) {
    test(`the trainer is played to a win as ${side}, with no tables`, async ({ page, server }) => {
      await page.goto("./#/train");
      await installed(page);
      await server.kill();
      await page.goto(`#/train/${side}`);
      const hint = button(page, "Hint");
      const canChoose = hint.and(page.locator("[aria-disabled=false]"));
      const won = said(page).getByText("You have won, by force.");
      for (;;) {
        await expect(canChoose.or(won)).toBeVisible();
        if (await won.isVisible()) break;
        await hint.click();
        await page.locator('.board button[aria-label*="wins by"]').first().click();
        await expect(said(page)).not.toContainText("slip");
      }
      await button(page, "Analyse").click();
      const moves = new URLSearchParams(page.url().split("?")[1]).get("moves");
      const { score } = ayoJson("show", "--moves", moves);
      expect(score[side === "south" ? 0 : 1]).toBeGreaterThan(score[side === "south" ? 1 : 0]);
    });
  }

  test("a static copy has the tables, and those that are downloaded serve with no host", async ({
    page,
    server,
  }) => {
    test.slow();
    const folder = join(server.folder, "site");
    const host = await staticHost(folder);
    const tables = join(folder, "tables/ayoayo");
    const bytes = readdirSync(tables).reduce((sum, file) => sum + statSync(join(tables, file)).size, 0);
    const megabytes = Math.round(bytes / 1e6);

    await page.goto(`${host.url}#/analysis?rules=ayoayo&moves=AbFcDa&v=1`);
    await expect.poll(() => keptTables(page)).toBe(12);
    await button(page, "Menu").click();
    await button(page.getByRole("dialog"), `Download (${megabytes} MB)`).click();
    await expect(page.getByRole("dialog")).toContainText("has the larger endgame tables");
    await installed(page);
    host.close();

    // With 37 seeds on the board, nothing is proved in time without tables.
    await page.reload();
    await expect(page.getByRole("main")).toContainText("These values are proved.");
    await button(page, "Menu").click();
    await button(page, "Remove").click();
    await expect.poll(() => keptTables(page)).toBe(12);
  });
});
