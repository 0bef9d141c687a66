// Accessibility, fit and weight.

import { visitScreens } from "./screens.js";
import {
  announced,
  audit,
  button,
  expect,
  firstGame,
  hole,
  link,
  openGame,
  play,
  said,
  test,
} from "./support.js";

for (const [theme, media] of [
  ["light @both", {}],
  ["dark", { colorScheme: "dark" }],
  ["contrast", { contrast: "more" }],
]) {
  test(`axe finds nothing on any screen: ${theme}`, async ({ page }) => {
    test.slow();
    await page.emulateMedia(media);
    await visitScreens(page, async (name) => {
      await expect(page.locator("html")).toHaveAttribute("data-theme", theme.split(" ")[0]);
      await audit(page, name);
    });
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
      .toBeGreaterThan(0.55);
    for (const part of [
      hole(page, "A"),
      hole(page, "a"),
      button(page, "New"),
      button(page, "Undo"),
      button(page, "Menu"),
      link(page, "Puzzles"),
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

test("with large text and long names, no line is cut and no count covers a letter", async ({ page }) => {
  const people = {
    south: { number: 1, name: "Oluwadamilola Adébáyọ̀" },
    north: { number: 2, name: "W".repeat(64) },
  };
  await openGame(page, { rules: "ayoayo,skip=move", moves: "Bb" }, { people });
  await button(page, "How?").click();
  await page.evaluate(() => {
    document.documentElement.style.fontSize = "24px";
    for (const label of document.querySelectorAll(".label > *")) label.style.fontSize = "18px";
  });
  const faults = await page.evaluate(() => {
    const overflows = (element) =>
      element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + 1;
    const covered = [...document.querySelectorAll(".label i")].filter((letter) => {
      const [first, second] = [letter, letter.previousElementSibling].map((part) =>
        part.getBoundingClientRect(),
      );
      return first.right > second.left && second.right > first.left;
    });
    return [
      ...covered,
      ...[document.querySelector(".commentary"), document.documentElement].filter(overflows),
    ].length;
  });
  expect(faults).toBe(0);
  await expect(button(page, "New")).toBeInViewport({ ratio: 0.98 });
});

test("the focus survives a resize, and Back closes the menu", async ({ page }) => {
  await openGame(page, {});
  await hole(page, "C").focus();
  await page.setViewportSize({ width: 640, height: 360 });
  await expect
    .poll(async () => (await page.getByRole("group", { name: "Board" }).boundingBox()).width)
    .toBeGreaterThan(400);
  await expect(hole(page, "C")).toBeFocused();

  await link(page, "Learn").click();
  await button(page, "Menu").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the first move needs under 200 KB, and a page at rest does no work", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await firstGame(page);
  await page.evaluate(() => document.fonts.ready);
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  expect(sizes.reduce((sum, size) => sum + size.responseBodySize, 0)).toBeLessThan(200_000);
  expect(requests.map((request) => request.url()).join()).not.toMatch(
    /Analysis|Review|Puzzles|shared|engine/,
  );

  await play(page, "C");
  await expect(announced(page)).toContainText("Beginner played");
  const scheduled = await page.evaluate(async () => {
    const wait = setTimeout.bind(window);
    let count = 0;
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) window[name] = () => count++;
    await new Promise((resolve) => wait(resolve, 1500));
    return count + document.getAnimations().length;
  });
  expect(scheduled).toBe(0);
});
