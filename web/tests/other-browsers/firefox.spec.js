// A game, an analysis and an online game in a real Firefox, whose program FIREFOX names. With WEBKIT_DRIVER
// set, the same run in WebKitGTK instead. SCREENSHOTS names a folder for a picture of each.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ayoJson, test as base, button, expect, expectState, play, sampleGame, settle } from "../support.js";
import { startFirefox } from "./marionette.js";
import { startWebKit } from "./webkit.js";

const { FIREFOX = "firefox", WEBKIT_DRIVER, SCREENSHOTS } = process.env;

/** What a test does in the other browser. Each step waits until it can be done. */
class Visitor {
  constructor(driver) {
    this.driver = driver;
  }

  /** Runs a function in the page. */
  evaluate(work, ...inputs) {
    return this.driver.run(`return (${work})(...arguments)`, inputs);
  }

  async press(selector, words = "") {
    const find = (wanted, text) =>
      [...document.querySelectorAll(wanted)].find((node) => node.textContent.includes(text));
    await expect(async () => {
      const element = await this.evaluate(find, selector, words);
      expect(element, `${selector} ${words}`).toBeTruthy();
      await this.driver.click(element);
    }).toPass({ timeout: 20_000, intervals: [50] });
  }

  play(letter) {
    return this.press(`.board button[aria-disabled="false"][aria-label^="${letter}, "]`);
  }

  sees(words) {
    return expect.poll(() => this.evaluate(() => document.body.textContent)).toContain(words);
  }

  async showsState({ position, score, over }) {
    const read = (selector) =>
      [...document.querySelectorAll(selector)].map((node) => Number(node.textContent));
    await expect.poll(() => this.evaluate(read, "[data-side=south] b")).toEqual([score[0]]);
    await expect.poll(() => this.evaluate(read, "[data-side=north] b")).toEqual([score[1]]);
    const holes = position.split("-").slice(0, 12).map(Number);
    if (!over) await expect.poll(() => this.evaluate(read, ".count:not(.store)")).toEqual(holes);
  }

  async pose(name) {
    if (!SCREENSHOTS) return;
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(join(SCREENSHOTS, `${name}.png`), await this.driver.screenshot(), "base64");
  }
}

const test = base.extend({
  visitor: async ({ server }, use) => {
    const driver = await (WEBKIT_DRIVER
      ? startWebKit(WEBKIT_DRIVER)
      : startFirefox(FIREFOX, join(server.folder, "profile")));
    await use(new Visitor(driver));
    await driver.quit();
  },
});

/** One browser does all three, since starting it is a good part of the time. */
test("another browser plays the computer, analyses, and plays a friend who has Chromium", async ({
  visitor,
  page: friend,
  server,
}) => {
  test.slow();
  await visitor.driver.open(server.url);
  await visitor.sees("How do you capture?");
  await visitor.pose("welcome");
  await visitor.evaluate(watchForFaults);

  await test.step("a choice shows that it is chosen", async () => {
    await visitor.press("header nav button");
    await visitor.press("dialog label", "Instant");
    const colours = await visitor.evaluate(() => {
      const labels = [...document.querySelectorAll("dialog label span")];
      const colourOf = (words) => getComputedStyle(labels.find((node) => node.textContent === words)).color;
      return [colourOf("Instant"), colourOf("Slow")];
    });
    expect(colours[0]).not.toBe(colours[1]);
    await visitor.pose("menu");
    await visitor.press("dialog [aria-label=Close]");
    await settle(friend);
  });

  await test.step("a whole game against the computer", async () => {
    await visitor.press("button", "From the facing hole");
    await settle(friend);
    const savedMoves = () => {
      const read = (name) => JSON.parse(localStorage.getItem(`ayoayo.${name}`))?.data;
      return read(`game.${read("latest-game")}`)?.game.moves ?? "";
    };
    let moves = "";
    let state = ayoJson("show");
    while (!state.over) {
      const letter = ayoJson("best", "--moves", moves, "--depth", "6").move;
      await visitor.play(letter);
      const before = moves;
      await expect(async () => {
        moves = await visitor.evaluate(savedMoves);
        state = ayoJson("show", "--moves", moves);
        expect(moves !== before && (state.over || state.position.endsWith("S"))).toBe(true);
      }).toPass({ timeout: 20_000, intervals: [200] });
      const offer = await visitor.evaluate(() => document.body.textContent.includes("Stop here"));
      if (offer) await visitor.press("button", "Play on");
    }
    await visitor.showsState(state);
    await visitor.sees("You win");
    await visitor.pose("game");
  });

  await test.step("an analysis, with a variation", async () => {
    await visitor.driver.open(`${server.url}#/analysis?rules=ayoayo&moves=&v=1`);
    await visitor.sees("Best is C: South wins by 6.");
    await visitor.play("C");
    await visitor.press("button", "Back");
    await settle(friend);
    await visitor.play("B");
    await visitor.showsState(ayoJson("show", "--moves", "B"));
    await visitor.sees("South wins by 2.");
    await visitor.pose("analysis");
  });

  await test.step("an online game", async () => {
    await friend.goto("./#/friend");
    await button(friend, "Make the invitation").click();
    await visitor.driver.open(await friend.getByLabel("Send them this link").inputValue());
    await visitor.press("button", "Join the game");
    await visitor.sees("Resign");
    await settle(friend);
    const moves = sampleGame("ayoayo", server.folder);
    for (const letter of moves) await (letter < "a" ? play(friend, letter) : visitor.play(letter));
    const state = ayoJson("show", "--moves", moves);
    await Promise.all([visitor.showsState(state), expectState(friend, state)]);
    await visitor.sees("Rematch");
    await visitor.pose("online");
  });

  expect(await visitor.evaluate(() => document.documentElement.dataset.faults)).toBe("");
});

/** They are kept in the page, since each script that a driver runs may have globals of its own. */
function watchForFaults() {
  const { dataset } = document.documentElement;
  dataset.faults = "";
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    window.addEventListener(type, (event) => {
      dataset.faults += `${event.message ?? event.reason ?? event.blockedURI}\n`;
    });
  }
}
