// Storage, other tabs, use offline, static hosts and updates.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  announced,
  ayoJson,
  button,
  doubleTap,
  downloaded,
  everythingStored,
  expect,
  expectOnlyItem,
  expectState,
  firstGame,
  installed,
  latest,
  link,
  openGame,
  play,
  savedGame,
  staticHost,
  store,
  stored,
  test,
} from "./support.js";

async function playsOnAfter(page, warning) {
  await play(page, "C");
  await expect(page.getByRole("alert").first()).toContainText(warning);
  await expect(announced(page)).toContainText("Beginner played");
}

test("blocked storage is reported, and the game lives on in memory", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await firstGame(page);
  await playsOnAfter(page, "blocks storage");
  await page.goto("#/games");
  await expectOnlyItem(page, "2 moves");
});

function fillStorage(page) {
  return page.evaluate(() => {
    let size = 2 ** 22;
    for (let key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
}

test("full storage is reported", async ({ page }) => {
  await firstGame(page);
  await fillStorage(page);
  await playsOnAfter(page, "storage is full");
});

test("a study that did not fit is kept beside another tab's version", async ({ page, context }) => {
  const nameField = (tab) => tab.getByLabel("Name of this study");
  await page.goto("./#/analysis");
  await nameField(page).fill("Old");
  await fillStorage(page);
  await nameField(page).fill("Mine, and longer");
  await expect(page.getByRole("alert").first()).toContainText("storage is full");

  const other = await context.newPage();
  await other.goto("./#/studies");
  await link(other, "Open").click();
  // It is no longer than the old name, so it fits.
  await nameField(other).fill("New");
  await expect(page.getByText("Both versions are kept.")).toBeVisible();
  await other.evaluate(() => localStorage.removeItem("0"));
  await other.goto("#/studies");
  await expect(other.getByRole("listitem")).toContainText(["New", "Mine, and longer (another version)"]);
});

test("a conflict copy that an earlier visit left comes back", async ({ page }) => {
  await store(page, {
    "game.aa": savedGame({ moves: "Bb" }, { id: "aa", changed: 2 }),
    "conflict.0123abcd.game.aa": savedGame({ moves: "C" }, { id: "aa", changed: 1 }),
  });
  await page.goto("./#/games");
  await expect(page.getByRole("listitem")).toContainText(["2 moves", "1 move"]);
});

test("what did not fit is stored as soon as another tab makes room", async ({ page, context }) => {
  await openGame(page, {});
  await fillStorage(page);
  await play(page, "B");
  await expect(page.getByRole("alert").first()).toContainText("storage is full");
  const other = await context.newPage();
  await other.goto("licences.txt");
  await other.evaluate(() => localStorage.removeItem("0"));
  await expect.poll(async () => (await latest(other, "game")).game.moves).toBe("B");
  await expect(page.getByText("storage is full")).toBeHidden();
});

test("with storage full, unsaved work is pointed out, and a deletion with no way back asks first", async ({
  page,
}) => {
  await store(page, { "game.aa": savedGame(RESIGNED, { id: "aa", changed: 1 }) });
  await openGame(page, { moves: "B" });
  await fillStorage(page);
  await play(page, "b");
  await button(page, "Dismiss").click();
  await page.goto("#/games");
  const warning = page.getByText("Some of your work is not stored");
  await expect(warning).toBeVisible();

  await doubleTap(page, button(page, "Delete").last());
  await expect(page.getByRole("dialog")).toContainText("no way back");
  expect(await stored(page, "game.aa")).toBeDefined();
  await button(page, "Delete for good").click();
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await expect(warning).toBeHidden();
});

test("moves that were undone and then played over come back from the bin", async ({ page }) => {
  await openGame(page, { moves: "BbBd" });
  await button(page, "Undo").press("Enter");
  await button(page, "Undo").press("Enter");
  await play(page, "D");
  await button(page, "Game").click();
  await link(page, "An earlier version of this game is under Recently deleted").click();
  await expectOnlyItem(page, "South v North, 4 moves, before Undo");
  await button(page, "Put back").click();
  await page.goto("#/games");
  await expect(page.getByRole("listitem")).toContainText(["3 moves", "4 moves"]);
});

for (const [what, text, warning] of [
  ["broken JSON", '{"version":1,"da', "damaged"],
  ["a wrong shape", '{"version":1,"data":{"game":7}}', "damaged"],
  ["a newer version", '{"version":2,"data":"precious"}', "newer version"],
]) {
  test(`${what} in storage is reported, and not lost`, async ({ page }) => {
    await page.goto("licences.txt");
    await page.evaluate((value) => localStorage.setItem("ayoayo.game", value), text);
    await firstGame(page);
    await playsOnAfter(page, warning);
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
}

test("a saved game with an illegal move is set aside", async ({ page }) => {
  await store(page, { game: savedGame({ moves: "BbBaAdB" }) });
  await firstGame(page);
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

const RESIGNED = { moves: "Bb", end: { reason: "resignation", winner: "north" } };

test("My games in an old tab opens a game as it is now, and leaves a finished one its result", async ({
  page,
  context,
}) => {
  await store(page, { "game.aa": savedGame(RESIGNED, { id: "aa", changed: 1 }) });
  await openGame(page, { moves: "C" });
  const list = await context.newPage();
  await list.goto("./#/games");
  await expect(list.getByRole("listitem").first()).toContainText("1 move");
  await play(page, "a");
  await link(list, "Open").first().click();
  await expectState(list, ayoJson("show", "--moves", "Ca"));

  await list.goto("#/play/aa");
  await button(list, "Undo").click();
  await list.goto("#/games");
  await expect(list.getByRole("listitem")).toContainText(["A second try.", "2 moves", "North wins."]);
  await expectState(page, ayoJson("show", "--moves", "Ca"));
});

test("looking at any page changes nothing that is stored", async ({ page }) => {
  await store(page, { "game.aa": savedGame(RESIGNED, { id: "aa", computer: "north" }) });
  await page.goto("./#/analysis");
  await play(page, "Bb");
  await openGame(page, { moves: "C" });
  const before = await everythingStored(page);
  for (const [address, words, key] of [
    ["play/aa", "You resigned."],
    ["play?rules=oware&level=3&v=1", "Learner"],
    ["analysis", "North played b", "Home"],
    ["analysis?rules=oware&moves=Ff&v=1", "North played f", "ArrowLeft"],
    ["review?rules=ayoayo&moves=Ea&v=1", "Review complete.", "Home"],
    ["puzzles", "Only one move"],
    ["learn/relay", "last seed"],
    ["progress", "Count 1 more game"],
    ["rules/kalah", "Try it"],
    ["games", "Beginner wins."],
    ["studies", "Study of B b"],
    ["backup", "Recently deleted"],
  ]) {
    await page.goto(`#/${address}`);
    await expect(page.getByRole("main")).toContainText(words);
    if (key) await page.keyboard.press(key);
    expect(await everythingStored(page), address).toEqual(before);
  }
});

test("a deletion is undone at once or from the bin, and a double tap deletes only one", async ({ page }) => {
  const games = ["aa", "bb", "cc"].map((id, changed) => [`game.${id}`, savedGame(RESIGNED, { id, changed })]);
  await store(page, Object.fromEntries(games));
  await page.goto("./#/games");
  const rows = page.getByRole("listitem");
  await doubleTap(page, button(page, "Delete").first());
  await expect(rows).toHaveCount(2);
  await expect(page).toHaveURL(/games$/);
  await button(page, "Undo").click();
  await expect(rows).toHaveCount(3);

  await button(page, "Delete").first().press("Enter");
  await expect(page.getByRole("heading", { name: "My games" })).toBeFocused();
  await page.goto("licences.txt");
  await page.goto("./#/backup");
  await button(page, "Put back").click();
  await expect(rows).toHaveCount(0);
  expect((await stored(page, "game.cc")).game).toMatchObject(RESIGNED);
});

test("everything is saved to one file, and restored on another device", async ({ page, device, server }) => {
  await firstGame(page, /By making four/);
  await play(page, "C");
  await expect(announced(page)).toContainText("Beginner played");
  await page.goto("#/analysis");
  await page.getByLabel("Name of this study").fill("Ọ̀ta <b>traps");
  await page.goto("#/backup");
  const backup = await downloaded(page, button(page, "Save everything to a file"));

  const tablet = await device(`${server.url}#/backup`);
  const restore = (text) =>
    tablet
      .getByLabel("Restore from a file")
      .setInputFiles({ name: "b.json", mimeType: "text/plain", buffer: Buffer.from(text) });
  await restore(backup.slice(0, -9));
  await expect(tablet.getByRole("main")).toContainText("not a backup");
  await restore(backup);
  await expect(tablet.getByRole("main")).toContainText("The file had 1 game and 1 study.");
  await link(tablet, "Learn").click();
  await expect(link(tablet, "Jerin")).toHaveAttribute("aria-current", "true");
  await link(tablet, "Play").click();
  await expectState(
    tablet,
    ayoJson("show", "--rules", "jerin", "--moves", (await latest(page, "game")).game.moves),
  );
  await tablet.goto(`${server.url}#/studies`);
  await expectOnlyItem(tablet, "Ọ̀ta <b>traps");
});

test("the browser is asked to keep the storage, once there is something in it", async ({ page }) => {
  await page.addInitScript(() => {
    window.timesAsked = 0;
    navigator.storage.persist = async () => window.timesAsked++;
  });
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "How do you capture?" })).toBeVisible();
  expect(await page.evaluate(() => window.timesAsked)).toBe(0);
  await page.getByRole("button", { name: /By making four/ }).click();
  expect(await page.evaluate(() => window.timesAsked)).toBe(1);
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit it all works with the server gone @both", async ({ page, server }) => {
    await firstGame(page);
    await installed(page);
    await server.kill();
    await page.reload();
    await play(page, "C");
    await expect(announced(page)).toContainText("Beginner played");
    for (const [address, words] of [
      ["puzzles", "Only one move"],
      ["puzzles/daily/jerin", "Your move. Win"],
      ["progress", "The ladder"],
      ["backup", "Recently deleted"],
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
    await expect(page.getByRole("main")).toContainText("need a server");
    await link(page.getByRole("main"), "Play").click();
    await page.getByRole("button", { name: /From the facing hole/ }).click();
    await play(page, "C");
    await expect(announced(page)).toContainText("Beginner played");
    await installed(page);

    const edit = (file, from, to) =>
      writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
    edit("sw.js", '"version":"', '"version":"next-');
    edit("index.html", '<html lang="en">', '<html lang="en-NG">');
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await button(page, "Update").click();
    await expect(page.locator("html")).toHaveAttribute("lang", "en-NG");
    await expectState(page, ayoJson("show", "--moves", (await latest(page, "game")).game.moves));
    await expect(announced(page)).toContainText("Beginner played");
    // An address that changed with the build would make each update ask a second time.
    expect(await page.evaluate(() => navigator.serviceWorker.controller.scriptURL)).toMatch(
      /sw\.js\?engine=simd$/,
    );
    host.close();
  });
});
