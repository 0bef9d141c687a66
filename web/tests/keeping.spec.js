// Storage, other tabs, use offline, static hosts and updates.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  ayoJson,
  button,
  expect,
  expectState,
  openGame,
  play,
  said,
  staticHost,
  stored,
  test,
} from "./support.js";

async function playsOnAfter(page, warning) {
  await play(page, "C");
  await expect(page.getByRole("alert").first()).toContainText(warning);
  await expect(said(page)).toContainText("Beginner played");
}

test("blocked storage is reported, and the game lives on in memory", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await page.goto("./");
  await playsOnAfter(page, "blocks storage");
  await page.goto("#/games");
  await expect(page.getByRole("listitem")).toContainText("2 moves");
});

test("full storage is reported", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(() => {
    let size = 2 ** 22;
    for (let key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await playsOnAfter(page, "storage is full");
});

for (const [what, text, warning] of [
  ["broken JSON", '{"version":1,"da', "damaged"],
  ["a wrong shape", '{"version":1,"data":{"game":7}}', "damaged"],
  ["a newer version", '{"version":2,"data":"precious"}', "newer version"],
]) {
  test(`${what} in storage is reported, and not lost`, async ({ page }) => {
    await page.goto("licences.txt");
    await page.evaluate((value) => localStorage.setItem("ayoayo.game", value), text);
    await page.goto("./");
    await playsOnAfter(page, warning);
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
}

test("a saved game with an illegal move is set aside", async ({ page }) => {
  await openGame(page, { moves: "BbBaAdB" });
  await playsOnAfter(page, "damaged");
});

test("two tabs show one game", async ({ page, context }) => {
  await openGame(page, {});
  const other = await context.newPage();
  await other.goto("./");
  await play(page, "B");
  await play(other, "b");
  await expectState(page, ayoJson("show", "--moves", "Bb"));
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });
  const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test("after one visit it all works with the server gone @both", async ({ page, server }) => {
    await page.goto("./");
    await installed(page);
    await server.kill();
    await page.reload();
    await play(page, "C");
    await expect(said(page)).toContainText("Beginner played");
    for (const [address, words] of [
      ["puzzles", "Only one move"],
      ["analysis", "Best is C: South wins by 6."],
      ["review?rules=kalah&moves=A&v=1", "Review complete."],
      ["learn/relay", "watch the last seed"],
      ["friend", "cannot be reached"],
    ]) {
      await page.goto(`#/${address}`);
      await expect(page.getByRole("main")).toContainText(words);
    }
  });

  test("on a static host under a path it plays, and updates without losing the game", async ({
    page,
    server,
  }) => {
    const folder = join(server.folder, "site");
    const host = await staticHost(folder);
    await page.goto(`${host.url}#/friend`);
    await expect(page.getByRole("main")).toContainText("needs a server");
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await play(page, "C");
    await expect(said(page)).toContainText("Beginner played");
    await installed(page);

    const edit = (file, from, to) =>
      writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
    edit("sw.js", '"version":"', '"version":"next-');
    edit("index.html", '<html lang="en">', '<html lang="en-NG">');
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await button(page, "Update").click();
    await expect(page.locator("html")).toHaveAttribute("lang", "en-NG");
    await expectState(page, ayoJson("show", "--moves", (await stored(page, "game")).game.moves));
    await expect(said(page)).toContainText("Beginner played");
    host.close();
  });
});
