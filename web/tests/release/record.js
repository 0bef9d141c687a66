// Uses a release's own app as a player would, and keeps what it stored and the links that it made.
// `cargo xtask record-release` runs it, with the release's binary in AYO and a folder to fill.

import { once } from "node:events";
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import {
  ayoJson,
  button,
  downloaded,
  play,
  playable,
  expect as quickExpect,
  Server,
  said,
  stored,
} from "../support.js";
import { pageOutline } from "./reading.js";

const ANNOTATED = `[South "South player"] [North "North player"] [Rules "kalah"] [Mood "an unknown tag"]
{ Before the first move. } 1. C! { moves again } F ( A { slower } ( B ) ) b a 2. A *`;

const expect = quickExpect.configure({ timeout: 60_000 });
const folder = process.argv[2];
const server = await new Server().start();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const gameLinks = {};

function newDevice() {
  return browser.newPage({
    baseURL: server.url,
    viewport: { width: 360, height: 640 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
    timezoneId: "UTC",
  });
}

function save(name, text) {
  writeFileSync(join(folder, name), text);
}

function saveJson(name, value) {
  save(name, `${JSON.stringify(value, null, 2)}\n`);
}

const hashOf = (address) => new URL(address, server.url).hash;
const stateOf = ({ rules, moves }) => ayoJson("show", "--rules", rules, "--moves", moves);
const analyseLink = async (page) =>
  hashOf(await page.getByRole("link", { name: "Analyse" }).getAttribute("href"));

async function moveAgainstComputer(page) {
  await expect(said(page)).toContainText("Your move.");
  const before = (await stored(page, "game")).game.moves;
  await playable(page).first().click();
  await expect.poll(async () => (await stored(page, "game")).game.moves.length).toBe(before.length + 2);
  await expect(said(page)).toContainText("Your move.");
}

async function playLocalGames(page) {
  await page.goto("./");
  await button(page, "New").click();
  await page.getByLabel("A friend here").check();
  await page.getByText("More games, and options").click();
  await page.getByRole("radio", { name: /^Kalah/ }).check();
  await page.getByRole("group", { name: "Seeds in each hole" }).getByLabel("3").check();
  await button(page, "Start").click();
  await play(page, "DAa");

  await button(page, "New").click();
  await page.getByLabel("The computer").check();
  await page
    .getByRole("group", { name: /^Level/ })
    .getByLabel("4")
    .check();
  await page.getByRole("radio", { name: /^Oware/ }).check();
  await button(page, "Start").click();

  // Three losses make a series, and leave the player as North.
  const losses = 3;
  for (let loss = 1; loss <= losses; loss++) {
    await moveAgainstComputer(page);
    await button(page, "Game").click();
    await button(page, "Resign").click();
    if (loss === 2) await keepLinksToResignedGame(page);
    await button(page, "Rematch").click();
  }
  await moveAgainstComputer(page);
  const { game } = await stored(page, "game");
  return { state: stateOf(game), moves: game.moves, level: 4, computer: "south", losses };
}

/** These have an early ending, names, and North nearest. */
async function keepLinksToResignedGame(page) {
  const { game } = await stored(page, "game");
  const names = await page.locator("[data-side] bdi").allTextContents();
  const shown = { state: stateOf(game), moves: game.moves, near: "north", names, ending: "resign" };
  await button(page, "Game").click();
  gameLinks["a resigned game, to analyse"] = { hash: await analyseLink(page), ...shown };
  await button(page, "Close").click();
  await button(page, "Review").click();
  await page.waitForURL(/#\/review/);
  gameLinks["a resigned game, to review"] = { hash: hashOf(page.url()), ...shown };
  await page.goto("#/play");
}

async function exportLocalGames(page) {
  await page.goto("#/games");
  save("files/records/app-games.ogn", await downloaded(page, button(page, "Export all as OGN")));
}

async function annotate(page) {
  await page.goto("#/analysis");
  await button(page, "More").click();
  await button(page, "Import a game").click();
  await page.getByLabel(/^Paste/).fill(ANNOTATED);
  await button(page, "Open").click();
  await page.getByRole("region", { name: "Moves" }).getByRole("button", { name: /F/ }).click();
  await page.getByLabel("Comment on this move").fill("typed in the app: ọ̀ta");

  await button(page, "More").click();
  save("files/records/app-analysis.ogn", await downloaded(page, button(page, "Export OGN")));
  await button(page, "Share a link").click();
  const state = stateOf({ rules: "kalah", moves: "CF" });
  const { game } = (await stored(page, "analysis")).sheet;
  const link = async (label) => hashOf(await page.getByLabel(label).inputValue());
  gameLinks["a whole game"] = { hash: await link("The whole game"), state: stateOf(game), moves: game.moves };
  gameLinks["a position"] = { hash: await link("This position"), state, moves: "" };
  return { state };
}

async function finishLessons(page) {
  const moves = { skipping: "C", feeding: "F" };
  for (const [lesson, move] of Object.entries(moves)) {
    await page.goto(`#/learn/${lesson}`);
    await expect(said(page)).not.toContainText("That’s it.");
    await play(page, move);
    await expect(said(page)).toContainText("That’s it.");
  }
  return Object.keys(moves).map((lesson) => `#/learn/${lesson}`);
}

async function solvePuzzle(page) {
  await page.goto("#/puzzles");
  await expect(said(page)).toContainText("Only one move");
  const [letter] = await playable(page).first().getAttribute("aria-label");
  const mover = letter < "a" ? "S" : "N";
  while (!(await said(page).textContent()).includes("Solved!")) {
    const counts = (await page.locator(".count").allTextContents()).map((count) => count.trim());
    const before = await said(page).textContent();
    await play(page, ayoJson("solve", "--position", [...counts, mover].join("-")).best);
    await expect(said(page)).not.toHaveText(before);
    await expect(said(page)).toContainText(/Solved!|next move/);
  }
  return { rating: Math.round((await stored(page, "puzzles")).rating), solved: 1 };
}

async function invite(page, name) {
  await page.goto("./#/friend");
  await page.getByLabel("Your name").fill(name);
  await button(page, "Make the invitation").click();
  return hashOf(await page.getByLabel("Send them this link").inputValue());
}

/** Both players move, since a game with no move expires. */
async function playOnline(page) {
  const hash = await invite(page, "South player");
  const friend = await newDevice();
  await friend.goto(hash);
  await button(friend, "Join the game").click();
  await play(page, "B");
  await play(friend, "b");
  await expect(said(page)).toContainText("Your move.");

  await button(page, "Game").click();
  await button(page, "Move to another device").click();
  const seatHash = hashOf(await page.getByLabel("Open this on your other device").inputValue());
  // An invitation takes the rules of the current game.
  const { rules } = (await stored(page, "game")).game;
  return { hash, seatHash, moves: "Bb", state: stateOf({ rules, moves: "Bb" }) };
}

/** The server seats the player, but its answers are lost, so only the retry key is stored. */
async function joinWithoutAnswer(page) {
  const host = await newDevice();
  const hash = await invite(host, "Host");
  const answer = new Promise((resolve) => {
    page.route("**/join", async (route) => {
      const seat = await (await route.fetch()).json();
      await route.abort();
      resolve(seat);
    });
  });
  await page.goto(hash);
  await button(page, "Join the game").click();
  const { token } = await answer;
  await page.goto("licences.txt");

  await play(host, "B");
  await expect(said(host)).toContainText("to move.");
  await host.request.post(`api/games/${hash.split("/").at(-1)}/moves`, {
    headers: { Authorization: `Bearer ${token}` },
    data: { ply: 1, move: "b" },
    failOnStatusCode: true,
  });
  await play(host, "B");
  await expect(said(host)).toContainText("to move.");
  return { hash, moves: "BbB", state: stateOf({ rules: "ayoayo", moves: "BbB" }) };
}

/** None is the default. */
async function chooseSettings(page) {
  const choices = { "Sowing speed": "Fast", Sound: "Off", "Move preview": "On", Look: "Dark" };
  await page.goto("./#/rules");
  await button(page, "Menu").click();
  for (const [group, label] of Object.entries(choices)) {
    await page.getByRole("group", { name: group }).getByLabel(label).check();
  }
  return { choices, name: "South player" };
}

/** Every address of a page that the app links to, and the day's puzzle. */
async function outlinePages() {
  const page = await newDevice();
  const hashes = new Set(["#/puzzles/daily"]);
  for (const index of ["learn", "rules"]) {
    await page.goto(`./#/${index}`);
    await page.locator(`main a[href^="#/${index}/"]`).first().waitFor();
    const links = await page.locator('a[href^="#/"]').evaluateAll((links) => links.map((link) => link.hash));
    for (const hash of links) hashes.add(hash);
  }
  const outlines = {};
  for (const hash of hashes) outlines[hash] = await pageOutline(page, hash);
  return outlines;
}

try {
  mkdirSync(join(folder, "browser"), { recursive: true });
  mkdirSync(join(folder, "files/records"), { recursive: true });

  const page = await newDevice();
  const game = await playLocalGames(page);
  await exportLocalGames(page);
  const analysis = await annotate(page);
  const lessons = await finishLessons(page);
  const puzzles = await solvePuzzle(page);
  const online = await playOnline(page);
  const joining = await joinWithoutAnswer(page);
  const settings = await chooseSettings(page);
  const pages = await outlinePages();

  const storage = await page.evaluate(() => Object.entries(localStorage));
  saveJson("browser/storage.json", Object.fromEntries(storage.sort()));
  const expected = { game, analysis, lessons, puzzles, online, joining, settings, gameLinks, pages };
  saveJson("browser/expected.json", expected);

  // A clean stop leaves the whole database in one file.
  server.process.kill("SIGTERM");
  await once(server.process, "exit");
  copyFileSync(join(server.folder, "games.db"), join(folder, "browser/games.db"));
} finally {
  await browser.close();
  await server.kill();
  rmSync(server.folder, { recursive: true });
}
