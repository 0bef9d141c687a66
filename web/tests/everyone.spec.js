// Accessibility, fit and weight.

import AxeBuilder from "@axe-core/playwright";
import { button, expect, hole, openGame, play, said, test } from "./support.js";

/** An address, what shows that it is ready, and the buttons that open its dialogs. */
const SCREENS = [
  ["play", "Your move.", ["New"], ["Game"], ["Menu"]],
  ["learn", "Sowing"],
  ["learn/relay", "last seed"],
  ["rules/layli-goobalay", "Try it"],
  ["games", "On this device"],
  [
    "analysis?rules=ayoayo&moves=Bb&v=1",
    "Best is",
    ["More", "Import a game"],
    ["More", "Set up a position"],
    ["More", "Share a link"],
  ],
  ["review?rules=ayoayo&moves=Ea&v=1", "Review complete."],
  ["puzzles", "Only one move"],
  ["friend", "How do you capture?", ["Make the invitation"]],
];

for (const [theme, media] of [
  ["light @both", {}],
  ["dark", { colorScheme: "dark" }],
  ["contrast", { contrast: "more" }],
]) {
  test(`axe finds nothing on any screen: ${theme}`, async ({ page }) => {
    test.slow();
    const audit = async (where) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const found = violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)]);
      expect.soft(found, where).toEqual([]);
    };
    await page.emulateMedia(media);
    await openGame(page, { moves: "Bb" }, { computer: "north" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme.split(" ")[0]);
    for (const [address, words, ...dialogs] of SCREENS) {
      await page.goto(`#/${address}`);
      await expect(page.getByRole("main")).toContainText(words);
      await audit(address);
      for (const path of dialogs) {
        for (const name of path) await button(page, name).click();
        await expect(page.getByRole("dialog")).toHaveCount(path.length);
        await audit(path.join());
        await button(page, "Close").last().click();
      }
    }
    await audit("an online game");
  });
}

test("from 320 px to a projector, upright or sideways, play needs no scrolling", async ({ page }) => {
  await openGame(page, { moves: "Bb" });
  for (const [width, height] of [
    [320, 480],
    [320, 568],
    [568, 320],
    [412, 915],
    [915, 412],
    [768, 1024],
    [1920, 1080],
    [3840, 2160],
  ]) {
    await page.setViewportSize({ width, height });
    const size = async () => (await page.getByRole("group", { name: "Board" }).boundingBox()) ?? {};
    await expect
      .poll(async () => Math.max((await size()).width / width, (await size()).height / height))
      .toBeGreaterThan(0.6);
    for (const part of [
      hole(page, "A"),
      hole(page, "a"),
      button(page, "New"),
      button(page, "Undo"),
      button(page, "Menu"),
      said(page),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.98 });
    }
    expect((await size()).height > (await size()).width).toBe(height > width);
    expect(
      await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]),
    ).toEqual([width, height]);
  }
});

test("the first move needs under 300 KB, and a page at rest does no work", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await page.goto("./");
  await expect(hole(page, "C")).toBeEnabled();
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  expect(sizes.reduce((sum, size) => sum + size.responseBodySize, 0)).toBeLessThan(300_000);
  expect(requests.map((request) => request.url()).join()).not.toMatch(/Analysis|Review|Puzzles|engine/);

  await play(page, "C");
  await expect(said(page)).toContainText("Beginner played");
  const scheduled = await page.evaluate(async () => {
    const wait = setTimeout.bind(window);
    let count = 0;
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) window[name] = () => count++;
    await new Promise((resolve) => wait(resolve, 1500));
    return count + document.getAnimations().length;
  });
  expect(scheduled).toBe(0);
});
