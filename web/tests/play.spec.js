// Games on one device.

import {
  announced,
  ayo,
  ayoJson,
  button,
  downloaded,
  expect,
  expectState,
  firstGame,
  hole,
  hurryReplies,
  latest,
  link,
  openGame,
  play,
  playable,
  press,
  said,
  sampleGame,
  score,
  test,
} from "./support.js";

const ENDING = "0-0-1-0-0-2-0-0-1-0-0-0-22-22-S";

async function playOut(page, choose) {
  const rematch = button(page, "Play again");
  const playOn = button(page, "Play on");
  for (;;) {
    await expect(playable(page).or(rematch).first()).toBeVisible();
    if (await rematch.isVisible()) return;
    if (await playOn.isVisible()) await playOn.click();
    await choose();
  }
}

test("a newcomer plays a whole game from the first tap, exports it and has a rematch @both", async ({
  page,
}) => {
  await hurryReplies(page);
  await firstGame(page);
  await playOut(page, () => playable(page).first().click());
  const { game } = await latest(page, "game");
  const end = ayoJson("show", "--moves", game.moves);
  expect(end.over).toBe(true);
  await expectState(page, end);

  await button(page, "Game").click();
  const record = await downloaded(page, button(page, "Export OGN"));
  expect(JSON.parse(ayo(["replay", "-", "--json"], record)).states.at(-1)).toEqual(end);
  expect(record).toContain('[South "You"]');
  await button(page, "Close").click();

  await button(page, "Play again").click();
  await expect(announced(page)).toContainText("Beginner played");
  await expect(page.locator("[data-side=north]")).toContainText("You");
  if (end.winner !== "draw")
    await expect(page.locator(`[data-side]:not([data-side=${end.winner}])`)).toContainText("1 win");
  await page.goto("#/games");
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await link(page, "Progress").click();
  await expect(page.getByRole("link", { name: /^2 Beginner Won/ })).toBeVisible();
  await expect(page.getByRole("list", { name: "Seeds given away" }).getByRole("link")).toHaveCount(1);
  await expect(page.getByRole("main")).toContainText("1 day in all.");
});

test("a whole game by keyboard keeps its focus, and is announced @both", async ({ page }) => {
  await hurryReplies(page);
  await firstGame(page);
  while (!(await hole(page, "A").evaluate((element) => element === document.activeElement)))
    await page.keyboard.press("Tab");
  await page.keyboard.press(page.viewportSize().width > 600 ? "ArrowRight" : "ArrowDown");
  await page.keyboard.press("Enter");
  await expect(announced(page)).toContainText("Beginner played");
  await expect(hole(page, "B")).toBeFocused();
  await expect(hole(page, "B")).toHaveAccessibleName(/^B, (empty|\d+ seeds?), your row$/);
  while (!(await button(page, "Play again").isVisible())) {
    const [name] = await playable(page).evaluateAll((holes) => holes.map((element) => element.ariaLabel));
    await page.keyboard.press(name?.[0] ?? "Shift");
  }
  await expect(announced(page)).toContainText(/wins? \d+–\d+|A draw/);
  await expect(hole(page, "B")).toBeFocused();
});

for (const { rules } of ayoJson("rules").rule_sets) {
  test(`${rules}: two people finish a game, and the top level answers`, async ({ page, server }) => {
    const moves = sampleGame(rules, server.folder);
    await openGame(page, { rules, moves: moves.slice(0, -12) });
    await expectState(page, ayoJson("show", "--rules", rules, "--moves", moves.slice(0, -12)));
    await play(page, moves.slice(-12));
    const end = ayoJson("show", "--rules", rules, "--moves", moves);
    await expectState(page, end);
    await expect(said(page)).toContainText(
      end.winner === "draw" ? "A draw" : new RegExp(`${end.winner} wins`, "i"),
    );

    await openGame(page, { rules }, { computer: "south", level: 8 });
    await expect(announced(page)).toContainText("Ọ̀ta played");
  });
}

test("with or without vector instructions, a level plays what the command line does", async ({ page }) => {
  const expected = ayoJson(
    "best",
    "--rules",
    "oware",
    "--moves",
    "FfB",
    "--level",
    "7",
    "--seed",
    `${0x0123abcd}`,
  ).move;
  for (const module of [/engine-simd-/, /engine-(?!simd)/]) {
    const loaded = page.context().waitForEvent("request", (request) => module.test(request.url()));
    await openGame(page, { rules: "oware", moves: "FfB" }, { computer: "north", level: 7 });
    await expect(announced(page)).toContainText(`Master played ${expected}`);
    await loaded;
    await page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  }
});

test("a new game takes its rules, options and opponent from the dialog @both", async ({ page }) => {
  await firstGame(page);
  await button(page, "New").click();
  await page.getByLabel("A friend here").check();
  await page.getByText("More games").click();
  await page.getByRole("radio", { name: /^Kalah/ }).check();
  await page.getByText("How your family plays Kalah").click();
  await page.getByRole("group", { name: "Seeds in each hole" }).getByLabel("3").check();
  await button(page, "Start").click();
  await expect(button(page, "New")).toBeFocused();
  await play(page, "D");
  await expect(said(page)).toContainText("Player 1 moves again.");
  expect((await latest(page, "game")).game.rules).toBe("kalah,seeds=3");
});

for (const [game, option, value, rules] of [
  [
    /By making four/,
    "When your seeds go right round",
    "Skip the hole that you just lifted",
    "jerin,skip=lap",
  ],
  [
    /By making two or three/,
    "May you leave your opponent with no seeds?",
    "Yes",
    "twos-and-threes,grand-slam=allowed",
  ],
]) {
  test(`the picker offers ${rules}, and the computer plays it`, async ({ page }) => {
    await firstGame(page);
    await button(page, "New").click();
    await page.getByRole("radio", { name: game }).check();
    await page.getByText("How your family plays").click();
    await page.getByRole("group", { name: option }).getByLabel(value).check();
    await button(page, "Start").click();
    await press(page, "B");
    await expect.poll(async () => (await latest(page, "game")).game.moves).toMatch(/^B[a-f]$/);
    expect((await latest(page, "game")).game.rules).toBe(rules);
  });
}

test("a game is told briefly and with no letters, and in full at a tap", async ({ page }) => {
  await openGame(page, { moves: "Bb" }, { computer: "north" });
  await expect(said(page)).toContainText("You take 6. Beginner takes 10.");
  await expect(page.locator(".label i")).toHaveCount(0);
  // The opponent's capture leaves the player's hole, and reaches the opponent's store.
  await expect(page.locator(".mark")).toHaveText(["−10", "+10"]);
  const badge = await page.locator(".mark.taken").boundingBox();
  expect(badge.y).toBeLessThan((await hole(page, "A").boundingBox()).y);
  await button(page, "How?").click();
  await expect(said(page)).toContainText("You played B, 5 laps, ending in D.");
  await expect(page.locator(".label i")).toHaveCount(12);

  await button(page, "Replay").click();
  await expect(said(page)).toContainText("Sowing");
});

test("a download of the engine that stalls or fails is told in plain words, and can be tried again", async ({
  page,
  context,
}) => {
  await page.clock.install();
  await context.route("**/engine-*.wasm", () => {}, { times: 1 });
  const stalled = context.waitForEvent("request", (request) => /engine-.*wasm/.test(request.url()));
  await openGame(page, { moves: "B" }, { computer: "north" });
  await stalled;
  await expect(said(page)).toContainText("Downloading the computer player…");
  const problem = page.getByText("The computer player could not be downloaded.");
  await expect(async () => {
    await page.clock.fastForward(13_000);
    await expect(problem).toBeVisible({ timeout: 500 });
  }).toPass();

  await context.route("**/engine-*.wasm", (route) => route.abort(), { times: 1 });
  const refused = context.waitForEvent("requestfailed", (request) =>
    request.failure().errorText.includes("FAILED"),
  );
  await button(page, "Try again").press("Enter");
  await refused;
  await expect(problem).toBeVisible();
  await button(page, "Try again").press("Enter");
  await expect(announced(page)).toContainText("Beginner played");
});

test("a refused hole says why", async ({ page }) => {
  await openGame(page, { moves: "BbBaAd" });
  for (const [letter, why] of [
    ["B", "would never end"],
    ["a", "the other player’s row"],
  ]) {
    await press(page, letter);
    await expect(said(page)).toContainText(why);
  }
  await openGame(page, { start: "2-0-0-1-0-3-0-0-0-0-0-0-0-0-S" });
  for (const [letter, why] of [
    ["A", "You must feed it"],
    ["B", "B is empty"],
  ]) {
    await press(page, letter);
    await expect(said(page)).toContainText(why);
  }
});

test("leftovers count once, and an undo reopens the game with its old scores", async ({ page }) => {
  await openGame(page, { start: ENDING });
  await play(page, "C");
  for (const _ of ["played", "reloaded"]) {
    await expect(said(page)).toContainText("South wins 26–22.");
    await expect(said(page)).toContainText("North had no move. Of the seeds left over, 3 went to South.");
    await expect(score(page, "south")).toHaveText("26");
    await page.reload();
  }
  await button(page, "Undo").click();
  await expect(score(page, "south")).toHaveText("22");
  await expect(playable(page)).toHaveCount(2);
});

test("a game ends when feeding is impossible, and 24–24 is announced", async ({ page }) => {
  await openGame(page, { rules: "oware", start: "0-0-0-0-0-0-0-0-0-0-0-1-23-24-N" });
  await play(page, "f");
  await expect(said(page)).toContainText("A draw, 24–24.");
  await expect(said(page)).toContainText("South could not feed");
});

test("each score lies by its own store, on a turned board too @both", async ({ page }) => {
  await openGame(page, { moves: "B" });
  for (const _ of ["as it starts", "turned"]) {
    const store = await page.locator(".store.south").boundingBox();
    const own = await hole(page, "F").boundingBox();
    const far = await hole(page, "A").boundingBox();
    const distance = (box) => Math.hypot(box.x - store.x, box.y - store.y);
    expect(distance(own)).toBeLessThan(distance(far) / 2);
    await expect(page.locator(".store.south")).toHaveText("6");
    await button(page, "Game").click();
    await button(page, "Turn the board").click();
  }
});

test("a certain winner is announced, with an offer to stop", async ({ page }) => {
  await openGame(page, { start: "0-2-0-0-0-1-1-0-5-0-2-1-20-16-S" }, { playsOn: false });
  await play(page, "B");
  await expect(page.getByText("South has over half the seeds")).toBeVisible();
  await expect(said(page)).toContainText("South takes 5.");
  await expect(said(page)).toBeInViewport({ ratio: 1 });
  const words = await said(page).boundingBox();
  expect((await button(page, "Stop here").boundingBox()).y).toBeGreaterThan(words.y + words.height);
  await button(page, "Stop here").press("Enter");
  await expect(said(page)).toContainText("South wins 25–16.");
  await expect(said(page)).toBeFocused();
});

test("a hint names the best move, a preview shows its end, and resigning can be undone", async ({ page }) => {
  await firstGame(page);
  await button(page, "Hint").click();
  await expect(said(page)).toContainText("Try C. With best play, you win by 6.");
  await button(page, "Menu").click();
  await page.getByRole("group", { name: "Move preview" }).getByLabel("On").check();
  await button(page, "Close").click();
  await page.reload();
  await hole(page, "B").tap();
  await expect(hole(page, "B")).toHaveAccessibleName(/4 seeds.*ends in D, with 6 seeds taken/);
  await hole(page, "B").tap();
  await expect(announced(page)).toContainText("Beginner played");
  await button(page, "Game").click();
  await button(page, "Resign").click();
  await page
    .getByRole("dialog", { name: "Resign this game?" })
    .getByRole("button", { name: "Resign" })
    .press("Enter");
  await expect(said(page)).toContainText("You resigned.");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expectState(page, ayoJson("show"));
  await button(page, "Game").click();
  await button(page, "Put back the undone moves").click();
  await expect(said(page)).toContainText("You take 6.");
});

test("a game of over 600 moves opens, plays on and lists its moves", async ({ page }) => {
  const { moves, rules, start } = (await import("./long-game.json", { with: { type: "json" } })).default;
  expect(moves.length).toBeGreaterThan(600);
  await openGame(page, { rules, start, moves: moves.slice(0, -1) });
  await play(page, moves.slice(-1));
  await expectState(page, ayoJson("show", "--rules", rules, "--position", start, "--moves", moves));
  await button(page, "Game").click();
  await expect(page.getByRole("listitem")).toHaveCount(moves.length);
});

test.describe("in motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a relay shows its hand, laps, skip and capture, and can be skipped and replayed @both", async ({
    page,
  }) => {
    const start = "0-0-12-0-0-0-1-0-2-0-1-0-0-0-S";
    await openGame(page, { start });
    await page.getByLabel("Sowing speed").selectOption("Steady");
    await page.evaluate(() => {
      window.captions = new Set();
      const commentary = document.querySelector(".commentary");
      const note = () => window.captions.add(commentary.textContent.trim());
      new MutationObserver(note).observe(commentary, { subtree: true, childList: true, characterData: true });
    });
    await play(page, "C");
    await expect(page.locator(".hand")).toHaveCSS("opacity", "1");
    await expect(page.locator(".holding")).toHaveText(/[1-9]/);
    await expect(button(page, "Skip")).toBeDisabled();
    const captions = async () => (await page.evaluate(() => [...window.captions])).join("|");
    expect(await captions()).toMatch(/South sows\|.*South sows, lap 2.*South takes \d+/);
    await expect(hole(page, "C")).toBeFocused();
    await button(page, "How?").click();
    await button(page, "Replay").click();
    await expect.poll(captions).toMatch(/Sowing 12 seeds from C.*Skipping C/);
    await button(page, "Skip").click();
    await expectState(page, ayoJson("show", "--position", start, "--moves", "C"));
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  });

  test("a reload in mid-relay keeps the move, and the computer answers it", async ({ page }) => {
    await firstGame(page);
    await play(page, "C");
    await expect(said(page)).toContainText("lap 2");
    await page.reload();
    await button(page, "Skip").click();
    const { moves } = (await latest(page, "game")).game;
    expect(moves).toMatch(/^C[a-f]$/);
    await expectState(page, ayoJson("show", "--moves", moves));
  });
});

test("the seeds go round with the board @both", async ({ page }) => {
  await openGame(page, { moves: "C" });
  await button(page, "Game").click();
  await button(page, "Turn the board").click();
  await expectState(page, ayoJson("show", "--moves", "C"));
});
