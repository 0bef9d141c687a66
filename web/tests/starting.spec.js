// What a browser that cannot run the app is told, and the two builds of the engine for those that can.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { loadEngines, searchWith } from "./engines.js";
import { expect, firstGame, play, test } from "./support.js";

for (const [lack, remove, words] of [
  ["no WebAssembly", () => delete window.WebAssembly, "needs WebAssembly, which is turned off"],
  ["an old Firefox's features", () => delete window.TransformStream, "too old for Ayoayo"],
]) {
  test(`a browser with ${lack} gets a sentence in each language`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.getByRole("alert").locator("[lang=fr], [lang=yo]")).toHaveCount(2);
    await expect(page.getByRole("main")).toHaveCount(0);
  });
}

test("so does one that does not know the policy's word for WebAssembly", async ({ page, faults }) => {
  await page.route("./", async (route) => {
    const body = (await (await route.fetch()).text()).replace(" 'wasm-unsafe-eval'", "");
    await route.fulfill({ body, contentType: "text/html" });
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("Chrome 97, Safari 16, Firefox 102");
  // The browser reports the refusal, which here is no fault.
  faults.length = 0;
});

test("the static site, opened as a file, says that it needs a host", async ({ page, faults }) => {
  await page.goto(pathToFileURL("../crates/ayoayo-server/app/index.html").href);
  await expect(page.getByRole("alert")).toContainText("cannot be opened as a file");
  // Files are foreign requests.
  faults.length = 0;
});

test("a script that never arrives leaves a sentence too", async ({ page }) => {
  await page.route("**/assets/index-*.js", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("could not start");
});

test("a browser that cannot say whether it has been touched still makes a sound", async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.userActivation;
    AudioBufferSourceNode.prototype.start = () => Object.assign(window, { hasClicked: true });
  });
  await firstGame(page);
  await play(page, "C");
  await page.waitForFunction(() => window.hasClicked);
});

test("both builds of the engine count the known perfts, and search alike", async ({ page }) => {
  await loadEngines(page);
  const rows = readFileSync("../crates/ayoayo/tests/data/perft.tsv", "utf8").trim().split("\n").slice(1);
  const cases = rows.map((row) => row.split("\t")).filter(([, depth]) => depth === "8");
  expect(cases.length).toBeGreaterThan(2);
  for (const [rules, depth, nodes] of cases) {
    const count = ([name, plies]) => [window.plain.perft(name, plies), window.simd.perft(name, plies)];
    expect(await page.evaluate(count, [rules, Number(depth)]), rules).toEqual([Number(nodes), Number(nodes)]);
  }
  for (const rules of ["ayoayo", "oware", "layli-goobalay"]) {
    const { choices } = await searchWith(page, "simd", rules, 6);
    expect(choices).toEqual((await searchWith(page, "plain", rules, 6)).choices);
  }
});
