// Analysis, studies and review.

import {
  ayoJson,
  button,
  doubleTap,
  downloaded,
  expect,
  expectOnlyItem,
  expectState,
  hole,
  latest,
  link,
  openGame,
  play,
  said,
  sampleGame,
  settle,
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
  await page.getByLabel("Hole A", { exact: true }).fill("-1");
  await expect(page.getByRole("dialog").last()).toContainText("“-1” is not a number of seeds.");
  await page.getByLabel("Hole A", { exact: true }).fill("40");
  await expect(page.getByRole("dialog").last()).toContainText("84 seeds, over the limit of 72");
  await page.keyboard.press("Escape");
  await settle(page);
  await choose(page, "Set up a position");
  await expect(page.getByLabel("Hole A", { exact: true })).toHaveValue("40");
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
  expect((await latest(page, "study")).record.game.rules).toBe("oware");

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
  expect((await latest(page, "study")).record.game).toMatchObject({ rules: "oware", moves: "Ff" });
});

test("an import takes a choice of rules and of numbering, and keeps moves after the end @both", async ({
  page,
}) => {
  await page.goto("./#/analysis");
  const game = async () => (await latest(page, "study"))?.record.game;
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
  expect((await latest(page, "study")).record.tags).toEqual([["Title", "Face to face"]]);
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
  await link(page.getByRole("main"), "Play").click();
  await expectState(page, ayoJson("show", "--moves", "Bb"));
});

test("a finished game is reviewed, and a mistake is tried again @both", async ({ page }) => {
  const { moves } = ayoJson("solve", "--all-moves", "--position", SMALL);
  const ranked = Object.keys(moves).sort((first, second) => moves[second] - moves[first]);
  const best = ranked[0];
  const worst = ranked.at(-1);
  const rest = ayoJson("solve", "--line", "--position", SMALL, "--moves", worst).line.join("");
  const loss = moves[best] - moves[worst];
  await openGame(page, { start: SMALL, moves: worst + rest });
  await link(page, "Review").click();
  await expect(page.getByRole("main")).toContainText("Review complete.");
  await expect(page.getByRole("main")).toContainText(
    new RegExp(`South gave away ${loss} seeds, over all moves.\\s*North gave away 0 seeds`),
  );
  await expect(button(page, `The result turned at move 1, ${worst}`)).toBeVisible();
  const costliest = button(page, `Move 1: South’s ${worst} cost ${loss}`);
  await expect(costliest).toBeInViewport();
  await costliest.click();
  await expect(said(page)).toContainText(`South’s ${worst} was a blunder, costing ${loss}.`);
  for (const [move, words] of [
    [worst, "There is a better one."],
    [best, "Yes, that is the best move."],
  ]) {
    await expect(page.locator(".mark.good")).toHaveCount(0);
    await play(page, move);
    await expect(said(page)).toContainText(words);
    await button(page, "Try again").click();
  }
  await button(page, "Better").click();
  await expect(said(page)).toContainText("was better.");
  const [better] = (await said(page).textContent()).trim();
  expect(moves[better]).toBe(moves[best]);
  await expect(hole(page, better)).toHaveAccessibleName(/(wins|saves) \d+$/);

  // Analysis opens at the same move, and Back finds it again.
  await link(page, "Analyse").click();
  await expect(said(page)).toContainText("Best is");
  await expectState(page, ayoJson("show", "--position", SMALL));
  await page.goBack();
  await expect(said(page)).toContainText("Move 1:");
  await page.getByRole("slider").press("End");
  await expect(said(page)).toContainText(/wins|draw/);
});

test("a review shows first results, and can be cancelled", async ({ page, server }) => {
  await page.goto(`./#/review?rules=oware&moves=${sampleGame("oware", server.folder)}&v=1`);
  await expect(page.locator(".loss", { hasText: "−" }).first()).toBeAttached();
  await button(page, "Cancel").click();
  await expect(page.getByRole("main")).toContainText("Review stopped.");
});

async function annotate(page, moves, comment) {
  await play(page, moves);
  await page.getByLabel("Comment on this move").fill(comment);
}

test("a link, an import and the editor each make a study of their own, and the list has them all", async ({
  page,
}) => {
  await page.goto("./#/analysis");
  await annotate(page, "Bb", "first line\nsecond line");
  await page.getByLabel("Name of this study").fill("My opening");
  expect(await page.locator(".comment").innerText()).toBe("first line\nsecond line");

  // A link opens each time that it is followed.
  for (const move of "ab") {
    await page.evaluate(() => location.assign("#/analysis?rules=oware&moves=F&v=1"));
    await expectState(page, ayoJson("show", "--rules", "oware", "--moves", "F"));
    await play(page, move);
  }
  await paste(page, "1. A $2 a");
  await expect(page.getByText("so it was read as Oware Abapa")).toBeVisible();
  await expect(page.getByRole("region", { name: "Moves" })).toContainText("A?");
  await choose(page, "Set up a position");
  await button(page, "Analyse").click();

  await page.goto("#/studies");
  const rows = page.getByRole("listitem");
  await expect(rows).toContainText([
    "A position",
    "Study of A a",
    "Study of F b",
    "Study of F a",
    "My opening",
  ]);
  await button(rows.first(), "Delete").click();
  await expect(rows).toHaveCount(4);
  await link(rows.last(), "Open").click();
  await expect(page.getByLabel("Comment on this move")).toHaveValue("first line\nsecond line");
  await choose(page, "Share a link");
  await expect(page.getByRole("dialog").last()).toContainText("main line alone");
});

test("a comment keeps its lines through an import and an export", async ({ page }) => {
  const comment = `First line\nsecond line\n\n${"A long paragraph, which the export wraps. ".repeat(5).trim()}`;
  await page.goto("./#/analysis");
  await paste(page, `1. B { ${comment} } *`);
  await expect(page.locator(".comment")).toHaveJSProperty("textContent", comment);
  await button(page, "More").click();
  const exported = await downloaded(page, button(page, "Export OGN"));

  await page.goto("licences.txt");
  await page.goto("./#/analysis?rules=ayoayo&moves=C&v=1");
  await paste(page, exported);
  await expect(page.locator(".comment")).toHaveJSProperty("textContent", comment);
});

test("a comment that is typed over is easy to find, and to put back", async ({ page }) => {
  await page.goto("./#/analysis");
  await annotate(page, "B", "A careful note");
  await page.getByLabel("Comment on this move").fill("x");
  await link(page, "What you erased is under Recently deleted").click();
  await expectOnlyItem(page, "Study of B, with the comment “A careful note”");
  await expect(button(page, "Put back")).toBeInViewport();
  await button(page, "Put back").click();
  await button(page, "Studies").press("Enter");
  await link(page.getByRole("listitem").filter({ hasText: "another version" }), "Open").click();
  await expect(page.getByLabel("Comment on this move")).toHaveValue("A careful note");
});

test("two tabs on one study keep each other's notes, and deleted moves come back @both", async ({
  page,
  context,
}) => {
  await page.goto("./#/analysis");
  await play(page, "Bb");
  const other = await context.newPage();
  await other.goto("./#/analysis");
  await page.getByLabel("Comment on this move").fill("from the first");
  await button(other, "Back").click();
  await annotate(other, "a", "from the second");
  const moves = page.getByRole("region", { name: "Moves" });
  await expect(moves).toHaveText(/B\s*2\.\s*b\s*from the first\s*\(\s*2\.\s*a\s*from the second/);

  await doubleTap(page, button(page, "Delete from here"));
  await expect(moves).toHaveText(/B\s*2\.\s*a\s*from the second\s*$/);
  await button(page, "Undo").click();
  await expect(other.getByRole("region", { name: "Moves" })).toContainText("from the first");
});

test("Left steps back after a click on a hole, and a reload keeps the place @both", async ({ page }) => {
  await page.goto("./#/analysis");
  await play(page, "Bb");
  await page.keyboard.press("ArrowLeft");
  await expectState(page, ayoJson("show", "--moves", "B"));
  await page.reload();
  await expectState(page, ayoJson("show", "--moves", "B"));
});
