// The first visit, endings, matches, set positions and progress.

import {
  announced,
  ayoJson,
  button,
  doubleTap,
  expect,
  expectState,
  firstGame,
  hole,
  latest,
  link,
  openGame,
  play,
  said,
  savedGame,
  store,
  test,
} from "./support.js";

/** South's C takes North's last seed, and wins 26–22. */
const LAST_MOVE = "0-0-1-0-0-2-0-0-1-0-0-0-22-22-S";
const NORTH_TO_MOVE = "1-0-2-0-1-1-0-1-2-0-1-0-23-18-N";

const nameOn = (page, side) => page.locator(`[data-side=${side}]`);

async function resignFor(page, name) {
  await button(page, "Game").click();
  await button(page, "Resign").click();
  await button(page, `${name} resigns`).press("Enter");
}

test("one tap on a first visit starts that ayò, which then leads every page @both", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("main")).toContainText("The Yoruba game");
  for (const choice of await page.getByRole("main").getByRole("button").all()) {
    await expect(choice).toBeInViewport({ ratio: 1 });
  }
  await doubleTap(page, page.getByRole("button", { name: /By making two or three/ }));
  await expect(link(page, "Twos and Threes")).toBeVisible();
  expect((await latest(page, "game")).game).toMatchObject({ rules: "twos-and-threes", moves: "" });

  await page.reload();
  await expect(said(page)).toContainText("Your move.");
  await link(page, "Learn").click();
  await expect(link(page, "3. Runs")).toBeVisible();
  await link(page, "Puzzles").click();
  await expect(page).toHaveURL(/daily\/twos-and-threes$/);
  await page.goto("#/friend");
  await expect(page.getByRole("radio", { name: /By making two or three/ })).toBeChecked();
  await page.goto("#/rules");
  await expect(page.getByRole("heading", { name: "Rules of Twos and Threes" })).toBeVisible();
});

test("a game keeps its options while another is looked at, and they show wherever it is named", async ({
  page,
}) => {
  await firstGame(page);
  await button(page, "New").click();
  await page.getByText("How your family plays Ayoayo").click();
  await page.getByLabel("Take your last seed too").check();
  await page.getByRole("radio", { name: /By making four/ }).press("Space");
  await page.getByRole("radio", { name: /From the facing hole/ }).press("Space");
  await button(page, "Start").click();
  await play(page, "B");
  await expect(page.getByRole("main")).toContainText("last seed taken too");

  for (const address of [
    "games",
    "analysis",
    "rules",
    "review?rules=ayoayo,take-last-seed=yes&v=1",
    "friend",
  ]) {
    await page.goto(`#/${address}`);
    await expect(page).not.toHaveTitle("Play · Ayoayo");
    await expect(page.getByRole("main"), address).toContainText("last seed taken too");
  }
  await button(page, "Make the invitation").click();
  await expect(page.getByRole("dialog")).toContainText("Ayoayo (last seed taken too), with no clock.");
});

test("a third win has its title, its sound and a level up, and can be shared", async ({ page, device }) => {
  await page.addInitScript(() => {
    window.beats = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      window.beats++;
      start.call(this, time);
    };
  });
  const twoWins = { south: 2, north: 0 };
  await openGame(page, { start: LAST_MOVE }, { computer: "north", series: twoWins, streaks: twoWins });
  await play(page, "C");
  await expect(said(page)).toContainText("You win 26–22.");
  await expect(said(page)).toContainText("3 in a row: you are ọ̀ta!");
  await expect(said(page)).toContainText("You took 1 at move 1, and stayed ahead in seeds.");
  // Two for the capture, and seven for the win.
  expect(await page.evaluate(() => window.beats)).toBe(9);

  await button(page, "Share").click();
  const friend = await device(await page.getByLabel("A link to this game").inputValue());
  await expect(said(friend)).toContainText("South wins 26–22.");
  await button(page, "Close").click();
  await button(page, "Try Learner").press("Enter");
  await expect(nameOn(page, "north")).toContainText("Learner");
  await expect(said(page)).toBeFocused();
});

test("two named people play a match, with sides alternating and each score following its person @both", async ({
  page,
}) => {
  await firstGame(page);
  await button(page, "New").click();
  await page.getByLabel("A friend here").check();
  await page.getByLabel("Who moves first?").fill("Adé <b>");
  await page.getByLabel("Who moves second?").fill("Bọ́lá");
  await page
    .getByRole("group", { name: /^Match/ })
    .getByLabel("3")
    .check();
  await button(page, "Start").click();
  await play(page, "B");
  await button(page, "Game").click();
  await button(page, "Turn the board").click();
  await resignFor(page, "Bọ́lá");
  await expect(said(page)).toContainText("Adé <b> leads the match 1–0.");

  await doubleTap(page, button(page, "Next game"));
  await page.reload();
  await expect(page.getByRole("main")).toContainText("Game 2 of 3");
  await expect(said(page)).toContainText("Sides change: Bọ́lá moves first.");
  await expect(nameOn(page, "north")).toContainText(/Adé <b>\s*1 win/);
  await resignFor(page, "Adé <b>");
  await expect(said(page)).toContainText("The match is level at 1–1.");

  await button(page, "Next game").click();
  await expect(page.locator("[data-side]").first()).toContainText("Adé <b>");
  await resignFor(page, "Adé <b>");
  await expect(said(page)).toContainText("Bọ́lá wins the match 2–1!");
  await expect(button(page, "Play again")).toBeVisible();
});

test("in a match against the computer, it moves first in the second game", async ({ page }) => {
  await firstGame(page);
  await button(page, "New").click();
  await page
    .getByRole("group", { name: /^Match/ })
    .getByLabel("7")
    .check();
  await button(page, "Start").click();
  await button(page, "Game").click();
  await button(page, "Resign").click();
  await button(page, "Resign").last().press("Enter");
  await button(page, "Next game").click();
  await expect(announced(page)).toContainText("Beginner played");
  await expect(page.getByRole("main")).toContainText("Game 2 of 7");
  await expect(nameOn(page, "south")).toContainText(/Beginner\s*1 win/);
});

test("a link goes straight to a game from its position, and the game in play is kept", async ({ page }) => {
  const address = `#/play?rules=ayoayo&start=${NORTH_TO_MOVE}&level=5&v=1`;
  await page.goto(`./${address}`);
  await expect(nameOn(page, "south")).toContainText("Sharp");
  await openGame(page, { moves: "Bb" });
  await page.goto(address);
  await play(page, "b");
  await expect(announced(page)).toContainText("Sharp played");
  await page.reload();
  expect(await latest(page, "game")).toMatchObject({ level: 5, game: { start: NORTH_TO_MOVE } });
  await expect(nameOn(page, "north")).toContainText("You");
  await page.goto("#/games");
  await expect(page.getByRole("listitem")).toHaveCount(2);
});

test("Analysis, the editor, Review and a puzzle each lead to a game against any level", async ({ page }) => {
  const afterB = ayoJson("show", "--moves", "B");
  const puzzle = "0-1-0-2-0-6-3-1-5-0-2-1-11-16-S";
  for (const [level, address, buttons, state] of [
    ["1", "analysis?rules=ayoayo&moves=B&v=1", ["More"], afterB],
    ["3", "analysis?rules=ayoayo&moves=B&v=1", ["More", "Set up a position"], afterB],
    ["6", "review?rules=ayoayo&moves=Bb&at=1&v=1", [], afterB],
    ["8", `puzzles?game=ayoayo&id=${puzzle}&v=1`, ["Hint", "More"], ayoJson("show", "--position", puzzle)],
  ]) {
    await page.goto(`./#/${address}`);
    for (const name of buttons) await button(page, name).press("Enter");
    await button(page, "Play from here").last().press("Enter");
    await page
      .getByRole("group", { name: /^Level/ })
      .getByLabel(level)
      .check();
    await link(page, "Start").click();
    await expect(page).toHaveURL(
      new RegExp(`#/play\\?rules=ayoayo&start=${state.position}&level=${level}&v=1`),
    );
    await expect(said(page)).toContainText("Your move.");
    await expectState(page, state);
  }
});

test("Progress has the ladder, a suggestion that starts a game, the seeds given away and the days", async ({
  page,
}) => {
  const win = (id, day) => {
    const end = { reason: "resignation", winner: "south" };
    const started = new Date(2026, 5, day).getTime();
    return [`game.${id}`, savedGame({ moves: "Bb", end }, { id, started, computer: "north", level: 3 })];
  };
  await store(page, Object.fromEntries([win("aa", 1), win("bb", 1), win("cc", 9)]));
  await page.goto("./#/progress");
  await expect(page.getByRole("link", { name: "3 Learner Won 3, lost 0" })).toBeVisible();
  await expect(page.getByRole("main")).toContainText("2 days in all.");
  await button(page, "Count 3 more games").click();
  // B is worth +2, where C is worth +6.
  await expect(page.getByRole("main")).toContainText("About 4 seeds a game, over your last 3.");
  await expect(page.getByRole("main")).toContainText("Move up to Regular.");
  await link(page, "Play Regular").click();
  await expect(nameOn(page, "north")).toContainText("Regular");
});

test.describe("in motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a double tap that skips a move, or closes a dialog, does nothing more", async ({ page }) => {
    await openGame(page, {});
    await expect(page.getByLabel("Sowing speed")).toHaveValue("brisk");
    await page.getByLabel("Sowing speed").selectOption("Slow");
    const moves = async () => (await latest(page, "game")).game.moves;

    await doubleTap(page, hole(page, "B"));
    await expect(button(page, "Skip")).toBeEnabled();
    await doubleTap(page, hole(page, "b"));
    await expect(button(page, "Skip")).toBeDisabled();
    expect(await moves()).toBe("B");

    await button(page, "Game").click();
    await doubleTap(page, button(page, "Turn the board"));
    await expect(said(page)).toContainText("North to move.");
    expect(await moves()).toBe("B");
  });

  test("a double tap on Skip at the end starts no other game, and a resignation in mid-move asks whose it is", async ({
    page,
  }) => {
    await openGame(page, { start: LAST_MOVE });
    await page.getByLabel("Sowing speed").selectOption("Slow");
    await play(page, "C");
    await doubleTap(page, button(page, "Skip"));
    await expect(said(page)).toContainText("South wins 26–22.");

    await openGame(page, {});
    await play(page, "C");
    await resignFor(page, "South");
    await expect(said(page)).toContainText("South resigned.");
  });
});
