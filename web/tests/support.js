// What the browser tests share: the real `ayo` and its server, fixtures, and ways to find things on a page.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

const AYO = process.env.AYO ?? "../target/debug/ayo";

export const ayo = (args, input) => execFileSync(AYO, args, { input, encoding: "utf8", stdio: "pipe" });
export const ayoJson = (...args) => JSON.parse(ayo([...args, "--json"]));

/** The real server, with a database and a tables folder of its own. */
export class Server {
  folder = mkdtempSync(join(tmpdir(), "ayo-"));
  tables = join(this.folder, "tables");
  port = 0;

  async start(...flags) {
    const places = ["--port", `${this.port}`, "--db", join(this.folder, "games.db"), "--tables", this.tables];
    this.process = spawn(AYO, ["serve", ...places, ...flags], { stdio: ["ignore", "pipe", "ignore"] });
    const [greeting] = await once(this.process.stdout, "data");
    this.url = /http\S+/.exec(greeting)[0];
    this.port = new URL(this.url).port;
    return this;
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }
}

/** A plain static host, which has the exported app under a path. */
export function staticHost(folder) {
  ayo(["serve", "--export", folder]);
  return hostFolder(folder);
}

/** The same without the endgame tables, which take half a minute to export. */
export function staticHostWithoutTables(folder) {
  cpSync("../crates/ayoayo-server/app", folder, { recursive: true });
  return hostFolder(folder);
}

async function hostFolder(folder) {
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
  };
  const host = createServer((request, response) => {
    const file = new URL(request.url, "http://host").pathname.replace(/^\/games\/ayo\//, "") || "index.html";
    try {
      const bytes = readFileSync(join(folder, file));
      response
        .writeHead(200, { "Content-Type": types[extname(file)] ?? "application/octet-stream" })
        .end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const close = () => host.close().closeAllConnections();
  return { url: `http://127.0.0.1:${host.address().port}/games/ayo/`, close };
}

/** Every test also fails on an uncaught error, a breach of the security policy or a foreign request. */
function watch(context, faults) {
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!/^(blob:)?http:\/\/(127\.0\.0\.1|classroom\.test):/.test(request.url())) faults.push(request.url());
  });
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await new Server().start();
    await use(server);
    await server.kill();
    rmSync(server.folder, { recursive: true });
  },
  baseURL: ({ server }, use) => use(server.url),
  faults: [
    async ({ context }, use) => {
      const faults = [];
      watch(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  /** Opens an address on another device. */
  device: async ({ browser, faults }, use) => {
    const contexts = [];
    await use(async (address) => {
      const context = await browser.newContext();
      contexts.push(context);
      watch(context, faults);
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Holds the page to axe's rules. The test goes on, so that one run finds every fault. */
export async function audit(page, where = page.url()) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)]);
  expect.soft(found, where).toEqual([]);
}

export async function resign(page) {
  await button(page, "Resign").press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).press("Enter");
}

/** Presses Escape, and waits for the top dialog to close. Closing moves the focus, which could swallow a key. */
export async function escapeDialog(page) {
  const dialogs = page.locator("dialog");
  const count = await dialogs.count();
  await page.keyboard.press("Escape");
  await expect(dialogs).toHaveCount(count - 1);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const hole = (page, letter) => page.locator(`.board button[aria-label^="${letter}, "]`);
export const playable = (page) => page.locator('.board button[aria-disabled="false"]');
export const said = (page) => page.getByRole("region", { name: "Commentary" });
/** What a screen reader is told, which has the full story of each move. */
export const announced = (page) => page.locator(".words > [role=status]");
export const score = (page, side) => page.locator(`[data-side=${side}] b`);
export const stored = (page, key) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`ayoayo.${name}`))?.data, key);

/** The `game` or the `study` that was saved last. */
export const latest = async (page, kind) => stored(page, `${kind}.${await stored(page, `latest-${kind}`)}`);
/** Waits until the service worker controls the page. */
export const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
export const everythingStored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Presses a hole even if it is refused, as a finger would. */
export const press = (page, letter) => hole(page, letter).click({ force: true });

export async function play(page, moves) {
  for (const letter of moves) await hole(page, letter).click();
}

/** The board and the scores on the page are those of a state that `ayo` gives. */
export async function expectState(page, { position, score: [south, north], over }) {
  await expect(score(page, "south")).toHaveText(`${south}`);
  await expect(score(page, "north")).toHaveText(`${north}`);
  if (over) return;
  const counts = position
    .split("-")
    .slice(0, 12)
    .map((count) => `${Number.parseInt(count, 10)}`);
  await expect(page.locator(".count:not(.store)")).toHaveText(counts);
  await expect.poll(() => page.evaluate(countSeedsDrawn)).toEqual(counts);
}

/** For each hole from A to f, the seeds that are drawn over its button. */
function countSeedsDrawn() {
  const drawn = document.querySelectorAll('.board i[style*="--hue"]');
  const seeds = [...drawn].map((seed) => seed.getBoundingClientRect());
  return [..."ABCDEFabcdef"].map((letter) => {
    const bowl = document.querySelector(`.board button[aria-label^="${letter}, "]`).getBoundingClientRect();
    const isInside = ({ x, y, width, height }) =>
      Math.abs(x + width / 2 - (bowl.x + bowl.width / 2)) < bowl.width / 2 &&
      Math.abs(y + height / 2 - (bowl.y + bowl.height / 2)) < bowl.height / 2;
    return `${seeds.filter(isInside).length}`;
  });
}

/** The page lists one thing, with this text. */
export async function expectOnlyItem(page, text) {
  const items = page.getByRole("listitem");
  // With a list of texts it keeps trying, where with one it would fail at once on several items.
  await expect(items).toContainText([text]);
  await expect(items).toHaveCount(1);
}

/** A game as it is stored. It is between two people, unless `more` says otherwise. */
export function savedGame(game, more = {}) {
  const none = { south: 0, north: 0 };
  return {
    id: "0123abcd",
    started: 1798185600000,
    game: { rules: "ayoayo", start: null, moves: "", end: null, ...game },
    computer: null,
    level: 2,
    series: none,
    streaks: none,
    playsOn: true,
    ...more,
  };
}

/** Stores values by their names, as an earlier visit would have, and leaves the app closed. */
export async function store(page, items) {
  await page.goto("licences.txt");
  await page.evaluate((entries) => {
    for (const [name, data] of entries)
      localStorage.setItem(`ayoayo.${name}`, JSON.stringify({ version: 1, data }));
  }, Object.entries(items));
}

/** Opens the app on a saved game. */
export async function openGame(page, game, more = {}) {
  const saved = savedGame(game, more);
  await store(page, { [`game.${saved.id}`]: saved, "latest-game": saved.id });
  await page.goto("./");
  await expect(hole(page, "A")).toBeVisible();
}

/** Answers a first visit's question. */
export async function firstGame(page, capture = /From the facing hole/) {
  await page.goto("./");
  await page.getByRole("button", { name: capture }).click();
  await expect(hole(page, "A")).toBeVisible();
}

/** Cuts short the second that the computer waits before each reply, for tests that play whole games. */
export function hurryReplies(page) {
  return page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (run, delay) => wait(run, delay === 1000 ? 0 : delay);
  });
}

/** Two taps in one place, a moment apart, whatever is there by the second. */
export async function doubleTap(page, target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  // The times are given, so that a busy machine cannot stretch the gap between the taps.
  const session = await page.context().newCDPSession(page);
  const started = Date.now() / 1000;
  for (const delay of [0, 0.15]) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      const tap = { type, x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
      await session.send("Input.dispatchMouseEvent", { ...tap, timestamp: started + delay });
    }
    await page.waitForTimeout(150);
  }
  await settle(page);
}

/** Waits until a tap no longer counts as the second of a double tap. */
export const settle = (page) => page.waitForTimeout(450);

/** The moves of a whole game between two levels. */
export function sampleGame(rules, folder, seed = 1) {
  const file = join(folder, `${rules}-${seed}.ogn`);
  ayo(["match", "3", "2", "--rules", rules, "--games", "2", "--seed", `${seed}`, "--save", file]);
  return readFileSync(file, "utf8")
    .split("\n\n")[1]
    .replace(/[^A-Fa-f]/g, "");
}

export async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFileSync(await download.path(), "utf8");
}
