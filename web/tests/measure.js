// Measures the app in Chromium: `npm run bench`. It asserts nothing, since its figures depend on the machine.

import { chromium } from "@playwright/test";
import { firstGame, hole, hurryReplies, openGame, playable, Server, said, sampleGame } from "./support.js";

const SLOWDOWN = 4;
const MOVES = 6;

const server = await new Server().start();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

async function phone(options) {
  const viewport = { width: 360, height: 640 };
  return browser.newPage({
    baseURL: server.url,
    viewport,
    isMobile: true,
    serviceWorkers: "block",
    ...options,
  });
}

async function weightAndSmoothness() {
  const page = await phone();
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await firstGame(page);
  await page.evaluate(() => document.fonts.ready);
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  console.log(
    `Until the first move: ${Math.round(sizes.reduce((sum, size) => sum + size.responseBodySize, 0) / 1000)} KB`,
  );

  const boxes = {};
  for (const letter of "ABCDEF") boxes[letter] = await hole(page, letter).boundingBox();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(() => {
    Object.assign(window, { tasks: [], paints: [] });
    new PerformanceObserver((list) =>
      window.tasks.push(...list.getEntries().map((task) => task.duration)),
    ).observe({ type: "longtask" });
    const frame = (time) => {
      window.paints.push(time);
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  });
  for (let move = 0; move < MOVES; move++) {
    // Playwright's own locators would run long tasks in the page.
    const playableLetter = () => document.querySelector('.board button[aria-disabled="false"]')?.ariaLabel[0];
    const found = await page.waitForFunction(playableLetter, null, { polling: 300, timeout: 60_000 });
    const { x, y } = boxes[await found.jsonValue()];
    await page.mouse.click(x + 20, y + 20);
  }
  const { tasks, frames } = await page.evaluate(() => ({ tasks: window.tasks, frames: window.paints }));
  const rate = (1000 * frames.length) / (frames.at(-1) - frames[0]);
  console.log(
    `In play, ${SLOWDOWN} times slower: ${rate.toFixed(0)} frames a second; tasks over 50 ms: [${tasks}]`,
  );
  await page.close();
}

/** From the tap until the board waits again, at the usual speed, with the engine still to download. */
async function slowestFirstExchange(capture) {
  let slowest = 0;
  for (const letter of "ABCDEF") {
    const page = await phone();
    await firstGame(page, capture);
    await hole(page, letter).click();
    const started = performance.now();
    const waitsAgain = () =>
      /^Your move.*How/.test(document.querySelector(".commentary").textContent.replace(/\s+/g, " ").trim());
    await page.waitForFunction(waitsAgain, null, { polling: 20 });
    slowest = Math.max(slowest, performance.now() - started);
    await page.close();
  }
  console.log(
    `The slowest of six first moves with its reply, "${capture}": ${(slowest / 1000).toFixed(1)} s`,
  );
}

async function timed(what, run) {
  const page = await phone({ reducedMotion: "reduce" });
  console.log(`${what}: ${await run(page)}`);
  await page.close();
}

async function secondsUntil(locator, started = performance.now()) {
  await locator.first().waitFor({ state: "attached" });
  return `${((performance.now() - started) / 1000).toFixed(2)} s`;
}

try {
  await weightAndSmoothness();
  for (const capture of ["facing hole", "making four", "two or three"]) await slowestFirstExchange(capture);
  for (const rules of ["ayoayo", "awari"]) {
    await timed(`Level 7's reply in ${rules}`, async (page) => {
      await hurryReplies(page);
      await openGame(page, { rules }, { computer: "south", level: 7 });
      await playable(page).first().click();
      const started = performance.now();
      return secondsUntil(said(page).getByText(/^\s*You take.*Master/), started);
    });
    const moves = sampleGame(rules, server.folder).slice(0, 60);
    await timed(`A review of ${moves.length} moves of ${rules}`, async (page) => {
      const started = performance.now();
      await page.goto(`./#/review?rules=${rules}&moves=${moves}&v=1`);
      const first = await secondsUntil(page.locator(".loss", { hasText: "−" }), started);
      return `first results in ${first}, done in ${await secondsUntil(page.getByText("Review complete."), started)}`;
    });
  }
} finally {
  await browser.close();
  await server.kill();
}
