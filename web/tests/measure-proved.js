// Measures how many of Review's values are proved: `npm run bench:proved`. It asserts nothing, since its
// figures depend on the machine.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { ayo, button, Server } from "./support.js";

const GAMES = 30;

const server = await new Server().start();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

function levelFourGames() {
  const file = join(server.folder, "games.ogn");
  ayo(["match", "4", "4", "--games", `${GAMES}`, "--seed", "1", "--save", file]);
  const paragraphs = readFileSync(file, "utf8").trim().split("\n\n");
  return paragraphs.filter((text) => !text.startsWith("[")).map((text) => text.replace(/[^A-Fa-f]/g, ""));
}

function countUnproved(pageText) {
  if (pageText.includes("Every move’s value is proved.")) return 0;
  const [, proved, all] = /Proved: (\d+) of (\d+)/.exec(pageText) ?? [];
  if (!all) throw new Error("the review does not say how many moves are proved");
  return all - proved;
}

async function measure(setting, games, prepare = async () => {}) {
  const page = await browser.newPage({ baseURL: server.url, serviceWorkers: "block" });
  await page.goto("./#/learn");
  await prepare(page);
  let unproved = 0;
  const started = performance.now();
  for (const moves of games) {
    // Each review starts with a fresh engine.
    await page.goto("licences.txt");
    await page.goto(`./#/review?rules=ayoayo&moves=${moves}&v=1`);
    await page.getByText("Review complete.").waitFor({ timeout: 120_000 });
    unproved += countUnproved(await page.getByRole("main").innerText());
  }
  const total = games.join("").length;
  const share = ((100 * (total - unproved)) / total).toFixed(1);
  const seconds = ((performance.now() - started) / 1000 / games.length).toFixed(1);
  console.log(`${setting}: ${total - unproved} of ${total} moves proved (${share}%), in ${seconds} s a game`);
  await page.close();
}

async function downloadLargeTables(page) {
  await button(page, "Menu").click();
  await page.getByRole("button", { name: /^Download/ }).click();
  await page.getByText("has the larger endgame tables").waitFor();
}

try {
  const games = levelFourGames();
  await measure("With the small tables", games);
  await measure("With the larger download", games, downloadLargeTables);
  ayo(["tables", "build", "--seeds", "22", "--tables", server.tables]);
  await measure("With the server's tables", games);
} finally {
  await browser.close();
  await server.kill();
}
