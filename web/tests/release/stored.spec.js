// Today's app opens the storage and the links of every release. See docs/compatibility.md.

import { copyFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  test as base,
  button,
  downloaded,
  expect,
  expectState,
  play,
  playable,
  Server,
  said,
} from "../support.js";
import { pageOutline, recordContents, visibleText } from "./reading.js";

const RELEASES = "../releases";

const commits = readdirSync(RELEASES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);
if (commits.length === 0) throw new Error("there is no release to test");

/** Makes the first legal move of an online game, which only its seat's token can. */
async function expectToPlayOn(page, { moves, state }) {
  await expectState(page, state);
  await play(page, state.legal[0]);
  // The page shows a move before the server has it, so the server is asked.
  const id = new URL(page.url()).hash.split("/")[2];
  const played = async () => (await (await page.request.get(`api/games/${id}`)).json()).moves.join("");
  await expect.poll(played).toBe(moves + state.legal[0]);
}

function expectSameRecord(todays, released) {
  const { tags, words } = recordContents(released);
  expect(recordContents(todays)).toEqual({ tags: expect.arrayContaining(tags), words });
}

for (const commit of commits) {
  const fixture = (name) => join(RELEASES, commit, name);
  const read = (name) => readFileSync(fixture(name), "utf8");
  const expected = JSON.parse(read("browser/expected.json"));

  const test = base.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    server: async ({}, use) => {
      const server = new Server();
      copyFileSync(fixture("browser/games.db"), join(server.folder, "games.db"));
      await use(await server.start());
      await server.kill();
      rmSync(server.folder, { recursive: true });
    },
    // Exported games are dated in local time.
    timezoneId: "UTC",
  });

  test.describe(`the storage of ${commit}`, () => {
    test.beforeEach(async ({ page }) => {
      await page.goto("licences.txt");
      await page.evaluate(
        (items) => Object.assign(localStorage, items),
        JSON.parse(read("browser/storage.json")),
      );
    });

    test.afterEach("nothing was set aside as damaged", async ({ page }) => {
      const keys = await page.evaluate(() => Object.keys(localStorage));
      expect(keys.filter((key) => key.includes("damaged"))).toEqual([]);
    });

    test("the current game goes on, with its opponent and its series", async ({ page }) => {
      const { state, moves, level, computer, losses } = expected.game;
      await page.goto("./");
      await expectState(page, state);
      await expect(page.locator(`[data-side=${computer}] small`)).toContainText(`${losses}`);
      await button(page, "New").click();
      await expect(page.getByRole("group", { name: /^Level/ }).getByLabel(`${level}`)).toBeChecked();
      await button(page, "Close").click();

      await playable(page).first().click();
      await button(page, "Game").click();
      // The link holds the stored moves, then the player's, then the computer's reply.
      const link = page.getByRole("link", { name: "Analyse" });
      await expect(link).toHaveAttribute("href", new RegExp(`moves=${moves}[A-Fa-f]{2}&`));
      await button(page, "Resign").click();
      await button(page, "Resign").last().press("Enter");
      await expect(said(page)).toContainText(`${losses + 1} in a row`);
    });

    test("every past game is exported as it was", async ({ page }) => {
      await page.goto("./#/games");
      const record = await downloaded(page, button(page, "Export all as OGN"));
      expectSameRecord(record, read("files/records/app-games.ogn"));
    });

    test("the analysis keeps its place, tags, comments and variations", async ({ page }) => {
      await page.goto("./#/analysis");
      await expectState(page, expected.analysis.state);
      await button(page, "More").click();
      const record = await downloaded(page, button(page, "Export OGN"));
      expectSameRecord(record, read("files/records/app-analysis.ogn"));
    });

    test("the settings are kept", async ({ page }) => {
      await page.goto("./#/friend");
      await expect(page.getByLabel("Your name")).toHaveValue(expected.settings.name);
      await button(page, "Menu").click();
      for (const [group, label] of Object.entries(expected.settings.choices)) {
        await expect(page.getByRole("group", { name: group }).getByLabel(label)).toBeChecked();
      }
    });

    test("finished lessons stay finished", async ({ page }) => {
      await page.goto("./#/learn");
      const finished = page.getByRole("link", { name: /\bdone$/ });
      await expect
        .poll(() => finished.evaluateAll((links) => links.map((link) => link.hash)))
        .toEqual(expected.lessons);
    });

    test("the puzzles' rating and results are kept", async ({ page }) => {
      await page.goto("./#/progress/ayoayo");
      await expect(page.getByRole("main")).toContainText(`strength is ${expected.puzzles.rating} of 100`);
      await page.goto("./#/puzzles");
      await expect(said(page)).toContainText(`solved ${expected.puzzles.solved}`);
    });

    test("a seat is listed, and its game goes on", async ({ page }) => {
      await page.goto("./#/games");
      await page.locator(`a[href="${expected.online.hash}"]`).click();
      await expectToPlayOn(page, expected.online);
    });

    test("a join that was under way gets its seat", async ({ page }) => {
      await page.goto(`./${expected.joining.hash}`);
      await expect(button(page, "Resign")).toBeVisible();
      await expectToPlayOn(page, expected.joining);
    });
  });

  test.describe(`the links of ${commit}`, () => {
    for (const [about, link] of Object.entries(expected.gameLinks)) {
      test(about, async ({ page }) => {
        await page.goto(`./${link.hash}`);
        await expectState(page, link.state);
        if (link.near)
          await expect(page.locator("[data-side]").first()).toHaveAttribute("data-side", link.near);
        if (link.names) await expect(page.locator("[data-side] bdi")).toHaveText(link.names.map(visibleText));
        if (link.ending) await expect(said(page)).toContainText(link.ending);
        if (link.hash.startsWith("#/review")) {
          await expect(page.getByRole("slider")).toHaveAttribute("max", `${link.moves.length}`);
        } else {
          await expect(page.getByRole("region", { name: "Moves" }).getByRole("button")).toHaveCount(
            link.moves.length,
          );
        }
      });
    }

    test("an online game, for an onlooker", async ({ page }) => {
      await page.goto(`./${expected.online.hash}`);
      await expectState(page, expected.online.state);
    });

    test("a seat, on another device", async ({ page }) => {
      await page.goto(`./${expected.online.seatHash}`);
      await button(page, "Play from this device").click();
      await expectToPlayOn(page, expected.online);
    });

    test("every page", async ({ page }) => {
      for (const [hash, { currentLinks, hasBoard }] of Object.entries(expected.pages)) {
        const outline = await pageOutline(page, hash);
        expect(outline.currentLinks, hash).toEqual(expect.arrayContaining(currentLinks));
        if (hasBoard) expect(outline.hasBoard, hash).toBe(true);
        await expect(page.locator(".problem", { hasText: /\S/ }), hash).toHaveCount(0);
      }
    });
  });
}
