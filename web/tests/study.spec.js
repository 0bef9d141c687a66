// Analysis, review and puzzles.

import { readFileSync } from "node:fs";
import {
  ayo,
  ayoJson,
  button,
  downloaded,
  expect,
  expectState,
  hole,
  openGame,
  play,
  said,
  sampleGame,
  stored,
  test,
} from "./support.js";

const SMALL = "1-0-2-0-1-1-0-1-2-0-1-0-23-18-S";
const signed = (value) => `${value}`.replace(/^(?=[1-9])/, "+").replace("-", "−");

async function expectExact(page, moves) {
  const lines = page.getByRole("list", { name: "Each move’s value" }).getByRole("listitem");
  await expect(lines).toHaveCount(Object.keys(moves).length);
  for (const [move, value] of Object.entries(moves)) {
    await expect(
      lines.filter({ has: page.locator(".line b", { hasText: new RegExp(move) }) }).locator(".exact"),
    ).toHaveText(signed(value));
  }
}

async function choose(page, item) {
  await button(page, "More").click();
  await button(page, item).click();
}

async function paste(page, text) {
  await choose(page, "Import a game");
  await page.getByLabel(/^Paste/).fill(text);
  await button(page, "Open").click();
}

test("a position is edited, solved, explored and shared @both", async ({ page, device }) => {
  await page.goto("./#/analysis");
  await expectExact(page, { A: -4, B: 2, C: 6, D: -2, E: -10, F: -2 });
  await choose(page, "Set up a position");
  await page.getByLabel("Hole A", { exact: true }).fill("40");
  await expect(page.getByRole("dialog").last()).toContainText("84 seeds, over the limit of 72");
  const parts = SMALL.split("-");
  for (const [index, letter] of [..."ABCDEFabcdef"].entries())
    await page.getByLabel(`Hole ${letter}`, { exact: true }).fill(parts[index]);
  await page.getByLabel("South’s store").fill(parts[12]);
  await page.getByLabel("North’s store").fill(parts[13]);
  await button(page, "Analyse").click();
  await expectExact(page, ayoJson("solve", "--all-moves", "--position", SMALL).moves);

  await play(page, "A");
  await expectExact(page, ayoJson("solve", "--all-moves", "--position", SMALL, "--moves", "A").moves);
  await button(page, "Back").click();
  await play(page, "F");
  await page.getByLabel("Comment on this move").fill("a better try");
  await page.reload();
  await expect(page.getByRole("region", { name: "Moves" })).toHaveText(
    /1\.\s+A\s*\(\s*1\.\s+F\s*a better try\s*\)/,
  );
  await page.keyboard.press("ArrowUp");
  await expectState(page, ayoJson("show", "--position", SMALL, "--moves", "A"));
  await page.keyboard.press("ArrowDown");
  await button(page, "Make main line").click();
  await button(page, "More").click();
  expect(await downloaded(page, button(page, "Export OGN"))).toMatch(
    /1\. F(\+\d)? \{ a better try \} \( 1\. A(\+\d)? \)/,
  );

  await button(page, "Share a link").click();
  for (const label of ["The whole game", "This position"]) {
    await expectState(
      await device(await page.getByLabel(label).inputValue()),
      ayoJson("show", "--position", SMALL, "--moves", "F"),
    );
  }
});

test("imports are as tolerant as the command line, and names stay text", async ({ page }) => {
  await page.goto("./#/analysis");
  await paste(page, "1. b b 2. b d");
  await button(page, "End").click();
  await expectState(page, ayoJson("show", "--moves", "BbBd"));
  await paste(page, "1,7S,2,7S,7S/7S,7S,6S,1S,2 2 4 S 4");
  await expectState(page, ayoJson("show", "--position", "7-7-6-1-0-0-7-7-0-0-7-0-2-4-S"));
  await expect(page.getByText("PlayStrategy's notation is read as oware.")).toBeVisible();
  expect((await stored(page, "analysis")).sheet.game.rules).toBe("oware");

  const name = "<img src=x onerror=alert(1)>";
  const file = `\ufeff[South "Adé"]\r\n[Variant "Ayoayo"]\r\n1. B c *\r\n\r\n[Variant "Oware"]\r\n[South "${name}"]\r\n1. F {<b>bold</b>} f *`;
  await choose(page, "Import a game");
  await page
    .getByLabel("Or choose a file")
    .setInputFiles({ name: "games.ogn", mimeType: "text/plain", buffer: Buffer.from(file, "utf16le") });
  await expect(page.getByRole("dialog").last().getByRole("listitem").first()).toContainText("empty");
  await page.getByRole("button", { name }).click();
  await expect(page.locator("[data-side=south]")).toContainText(name);
  await expect(page.getByRole("region", { name: "Moves" })).toContainText("<b>bold</b>");

  await paste(page, "B b Z");
  await expect(page.getByRole("dialog").last()).toContainText("could not be read");
  expect((await stored(page, "analysis")).sheet.game).toMatchObject({ rules: "oware", moves: "Ff" });
});

test("an import takes a choice of rules and of numbering, and keeps moves after the end @both", async ({
  page,
}) => {
  await page.goto("./#/analysis");
  const game = async () => (await stored(page, "analysis"))?.sheet.game;
  await choose(page, "Import a game");
  await page.getByLabel(/^Paste/).fill("3 4 2");
  await page.getByLabel(/^Rules, if/).selectOption("Oware Abapa");
  await button(page, "Open").click();
  await expect(page.getByText("could be numbered 1-6 or 0-5")).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Choose how the holes are numbered").selectOption("0-5");
  await button(page, "Open").click();
  await expect.poll(game).toMatchObject({ rules: "oware", moves: "DeC" });

  await paste(page, "Face to face\n0-0-0-0-1-1-1-0-0-0-0-3-23-19-S moves F f; E");
  await expect(
    page.getByText(/the game is over at move 1, since South has captured over half/),
  ).toBeVisible();
  await expect(page.getByRole("region", { name: "Moves" })).toContainText("Played after the end: f; E");
  expect((await stored(page, "analysis")).sheet.tags).toEqual([["Title", "Face to face"]]);
  await paste(page, "1. F f");
  await expect(page.getByText(/the game is over at move 1/)).toBeHidden();
});

test("a move that ends a game of Oware has its exact margin", async ({ page }) => {
  await page.goto("./#/analysis?rules=oware&moves=EbAfCaEdDdFfBcBfEdFbCeFaAcBdA&v=1");
  const lines = page.getByRole("list", { name: "Each move’s value" }).getByRole("listitem");
  for (const [move, value] of Object.entries({ e: 18, f: 12 })) {
    const line = lines.filter({ has: page.locator(".line b", { hasText: new RegExp(move) }) });
    await expect(line.locator(".exact")).toHaveText(signed(value));
  }
});

test("a damaged link gives a message, and leaves the current game alone", async ({ page }) => {
  await openGame(page, { moves: "Bb" });
  for (const [query, words] of [
    ["rules=ayoayo&moves=BbB", "incomplete"],
    ["rules=chess&v=1", "no rule set"],
    ["rules=ayoayo&moves=Bc&v=1", "empty"],
    ["rules=ayoayo&v=2", "newer version"],
  ]) {
    await page.goto(`#/analysis?${query}`);
    await expect(page.getByRole("main")).toContainText(words);
  }
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expectState(page, ayoJson("show", "--moves", "Bb"));
});

test("the server's tables give values that the phone could not prove", async ({ page, server }) => {
  const game = ["--rules", "awari", "--tables", server.tables];
  const position = "1-2-1-0-1-1-2-1-0-2-1-1-0-0-S";
  ayo(["tables", "build", "--seeds", "13", ...game]);
  await page.goto(`./#/analysis?rules=awari&start=${position}&v=1`);
  await expect(page.getByRole("main")).toContainText("from the server’s tables");
  const { value } = ayoJson("solve", "--position", position, ...game);
  await expect(page.locator("li .exact").first()).toHaveText(signed(value));
});

test("a finished game is reviewed, and a mistake is tried again @both", async ({ page }) => {
  const { moves } = ayoJson("solve", "--all-moves", "--position", SMALL);
  const ranked = Object.keys(moves).sort((first, second) => moves[second] - moves[first]);
  const best = ranked[0];
  const worst = ranked.at(-1);
  const rest = ayoJson("solve", "--line", "--position", SMALL, "--moves", worst).line.join("");
  const loss = moves[best] - moves[worst];
  await openGame(page, { start: SMALL, moves: worst + rest });
  await button(page, "Review").click();
  await expect(page.getByRole("main")).toContainText("Review complete.");
  await expect(page.getByRole("main")).toContainText(
    new RegExp(`South gave up ${loss} seeds of margin.\\s*North gave up 0 seeds`),
  );
  await button(page, `The result turned at move 1, ${worst}`).click();
  await expect(said(page)).toContainText(`South’s ${worst} was a blunder, costing ${loss}.`);
  await expect(page.locator(".mark.good")).toHaveText("better");
  for (const [move, words] of [
    [worst, "There is a better one."],
    [best, "Yes, that is the best move."],
  ]) {
    await button(page, "Try again").click();
    await expect(page.locator(".mark.good")).toHaveCount(0);
    await play(page, move);
    await expect(said(page)).toContainText(words);
  }
  await page.getByRole("slider").press("End");
  await expect(said(page)).toContainText(/wins|draw/);
});

test("a review shows first results, and can be cancelled", async ({ page, server }) => {
  await page.goto(`./#/review?rules=oware&moves=${sampleGame("oware", server.folder)}&v=1`);
  await expect(page.locator(".loss", { hasText: "−" }).first()).toBeAttached();
  await button(page, "Cancel").click();
  await expect(page.getByRole("main")).toContainText("Review stopped.");
});

const PUZZLES = readFileSync("src/puzzles/ayoayo.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const seedsIn = ({ position }) =>
  position
    .split("-")
    .slice(0, 12)
    .reduce((sum, count) => sum + Number(count), 0);

test("the puzzles are many, from easy to hard, and have the solver's values", () => {
  expect(new Set(PUZZLES.map((puzzle) => puzzle.position)).size).toBeGreaterThanOrEqual(300);
  expect(new Set(PUZZLES.map((puzzle) => Math.floor(puzzle.difficulty / 20))).size).toBeGreaterThanOrEqual(5);
  for (const { position, steps } of PUZZLES.filter((puzzle) => seedsIn(puzzle) <= 9).slice(0, 12)) {
    expect(Object.fromEntries(steps[0].map(({ move, value }) => [move, value]))).toEqual(
      ayoJson("solve", "--all-moves", "--position", position).moves,
    );
  }
});

test("puzzles refute a wrong try, accept the solution and follow the player's results @both", async ({
  page,
}) => {
  const shown = async () => {
    await expect(said(page)).toContainText("Only one move");
    const counts = (await page.locator(".count").allTextContents()).map((text) => text.trim()).join("-");
    return PUZZLES.find((puzzle) => puzzle.position.startsWith(`${counts}-`));
  };
  const solve = async ({ steps }) => {
    for (const [best] of steps) await hole(page, best.move).click();
    await expect(said(page)).toContainText("Solved!");
  };
  await page.goto("./#/puzzles");
  const first = await shown();
  await solve(first);
  const { rating } = await stored(page, "puzzles");
  await page.reload();
  const second = await shown();
  expect(second.difficulty).toBeGreaterThan(first.difficulty);

  await button(page, "Today’s").click();
  await expect(said(page)).toContainText("The puzzle of the day.");
  const daily = await shown();
  const wrong = daily.steps[0].at(-1);
  await play(page, wrong.move);
  await expect(said(page)).toContainText(`Best play goes ${wrong.line.join(" ")}`);
  await button(page, "Try again").click();
  await solve(daily);
  expect((await stored(page, "puzzles")).rating).toBeLessThan(rating);
});
