// Games by link, through the real server.

import {
  ayo,
  ayoJson,
  button,
  doubleTap,
  downloaded,
  escapeDialog,
  expect,
  expectOnlyItem,
  expectState,
  hole,
  play,
  playable,
  press,
  resign,
  said,
  sampleGame,
  test,
} from "./support.js";

async function invite(page, prepare = async () => {}, origin = "./") {
  await page.goto(`${origin}#/friend`);
  await page.getByLabel("Your name").fill("Adé <b>");
  await prepare();
  await button(page, "Make the invitation").click();
  return page.getByLabel("Send them this link").inputValue();
}

async function join(device, link) {
  const page = await device(link);
  await button(page, "Join the game").click();
  await expect(button(page, "Resign")).toBeVisible();
  return page;
}

async function expectAll(pages, moves) {
  for (const page of pages) await expectState(page, ayoJson("show", "--moves", moves));
}

test("two players and an onlooker finish a game through a dropped connection and a restart @both", async ({
  page: south,
  device,
  server,
}) => {
  const link = await invite(south);
  await expect(south.getByRole("dialog")).toContainText("works only on this computer");
  const onlooker = await device(link);
  await expect(onlooker.getByRole("dialog")).toContainText("Adé <b> invites you");
  const north = await join(device, link);
  const moves = sampleGame("ayoayo", server.folder);

  for (const [ply, move] of [...moves].entries()) {
    const mover = move < "a" ? south : north;
    await expect(hole(mover, move)).toBeEnabled();
    if (ply === 4) await mover.context().setOffline(true);
    if (ply === 9) await server.kill();
    await play(mover, move);
    if (ply === 4 || ply === 9) await expect(mover.getByText("Reconnecting…")).toBeVisible();
    if (ply === 4) await mover.context().setOffline(false);
    if (ply === 9) await server.start();
  }
  await expectAll([south, north, onlooker], moves);
  await press(onlooker, "A");
  await expect(button(onlooker, "Rematch")).toHaveCount(0);

  await button(north, "Game").click();
  const record = await downloaded(north, button(north, "Export OGN"));
  expect(JSON.parse(ayo(["replay", "-", "--json"], record)).states.at(-1)).toEqual(
    ayoJson("show", "--moves", moves),
  );
  await button(north, "Close").click();

  await button(south, "Rematch").click();
  await button(north, "Accept").click();
  await expect(said(north)).toContainText("Your move.");
  await play(north, "C");
  await expectAll([south, onlooker], "C");
  await expect(onlooker.locator(".scores")).toContainText("1 win");
  await south.goto("#/games");
  await expect(south.getByRole("listitem").first()).toContainText("Your move.");
  await south.getByRole("link", { name: "Open" }).last().click();
  await button(south, "Review").click();
  await expect(south.getByRole("slider")).toHaveAttribute("max", `${moves.length}`);
});

test("lost answers, a second tab, a takeback and a draw all end in the server's board", async ({
  page: south,
  context,
  device,
}) => {
  const link = await invite(south);
  const north = await device(link);
  for (const [page, path] of [
    [north, "**/join"],
    [south, "**/moves"],
  ]) {
    await page.route(path, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  }
  await button(north, "Join the game").click();
  const tab = await context.newPage();
  await tab.goto(link);
  await play(south, "B");
  await play(north, "b");
  await play(tab, "B");
  await expectAll([south, north, tab], "BbB");
  await expect(button(south, "Hint")).toHaveCount(0);

  await button(north, "Take back").click();
  await doubleTap(tab, button(tab, "Accept"));
  await expectAll([south, north, tab], "B");
  await expect(said(north)).toContainText("Adé <b> agreed to the takeback.");
  await expect(button(tab, "Dismiss")).toHaveCount(0);
  await button(south, "Draw").click();
  await button(north, "Decline").click();
  await expect(said(south)).toContainText("North declined the draw. North to move.");
  await button(south, "Draw").press("Enter");
  await button(south, "Withdraw").press("Enter");
  await expect(said(north)).toContainText("Adé <b> withdrew the offer.");
  await button(south, "Draw").click();
  await button(north, "Accept").click();
  await expect(said(tab)).toContainText("A draw.");
});

test("on plain HTTP a link is copied, a seat moves to another device and a clock runs out", async ({
  page: south,
  device,
  server,
}) => {
  const origin = `http://classroom.test:${server.port}/`;
  const withClock = async () => {
    await south.getByLabel("Per move").check();
    await south.getByLabel("10", { exact: true }).check();
  };
  const link = await invite(south, withClock, origin);
  expect(link.startsWith(origin)).toBe(true);
  expect(await south.evaluate(() => isSecureContext)).toBe(false);
  await expect(south.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await button(south, "Copy link").click();
  await expect(south.getByRole("dialog")).toContainText("Copied.");
  const north = await join(device, link);

  await button(south, "Game").click();
  await button(south, "Move to another device").click();
  const tablet = await device(await south.getByLabel("Open this on your other device").inputValue());
  await button(tablet, "Play from this device").click();
  await play(tablet, "E");
  expect(tablet.url()).toBe(link);
  await playable(north).first().click();
  await expect(north.getByRole("timer").first()).toHaveText("0:10");
  await expect(said(north)).toContainText("Adé <b> ran out of time.", { timeout: 40_000 });
});

test("a move made with no connection says so, and outlasts a reload and a change of page", async ({
  page: south,
  device,
}) => {
  const north = await join(device, await invite(south));
  await south.route("**/moves", (route) => route.abort());
  await play(south, "C");
  await button(south, "Cancel it").click();
  await expectAll([south], "");

  await play(south, "B");
  await south.reload();
  await expect(south.getByText("Your move has not reached the server.")).toBeVisible();
  await south.getByRole("link", { name: "Learn" }).click();
  await expect(south.getByText("It is being sent again.")).toBeVisible();
  await south.unroute("**/moves");
  await expect(south.getByText("has now been sent")).toBeVisible();
  await expectAll([north], "B");
});

test("the opponent's seat link leaves this device its own seat too", async ({ page: south, device }) => {
  const north = await join(device, await invite(south));
  await button(north, "Game").click();
  await button(north, "Move to another device").click();
  await south.goto(await north.getByLabel("Open this on your other device").inputValue());
  await expect(south.getByRole("main")).toContainText("already has South’s seat");
  await button(south, "Play from this device").click();
  await button(south, "Game").click();
  await button(south, "Switch to South’s seat").click();
  await play(south, "B");
  await expectAll([north], "B");
});

test("a link to a seat that does not exist is refused in a whole sentence", async ({ page, device }) => {
  const link = await invite(page);
  const stranger = await device(`${link}/nosuchseat`);
  await button(stranger, "Play from this device").click();
  await expect(stranger.getByRole("alert").first()).toHaveText(
    "That could not be done: that token is for no seat of this game.",
  );
});

test("an unknown game and a public address are both explained", async ({ page, server }) => {
  await page.goto("./#/g/nosuchgame");
  await expect(page.getByRole("main")).toContainText("no such game");
  await server.kill();
  await server.start("--public-url", "https://ayo.example/club");
  await page.reload();
  expect(await invite(page)).toMatch(/^https:\/\/ayo\.example\/club\/#\/g\/\w+$/);
});

test("an open challenge is found, taken by Enter and played as a match, with greetings", async ({
  page: south,
  device,
  server,
}) => {
  await invite(south, async () => {
    await south.getByLabel("Days", { exact: true }).check();
    await south.getByRole("group", { name: "Match" }).getByLabel("3").check();
    await south.getByLabel("Allow takebacks").uncheck();
    await south.getByLabel("List it as an open challenge").check();
  });
  const north = await device(`${server.url}#/friend`);
  await north.getByText("Open challenges: 1").click();
  const challenge = north.getByRole("listitem");
  await expect(challenge).toContainText(
    /Adé <b>\s+is here now.*1 day a move.*A match of 3 games. No takebacks./s,
  );
  await challenge.getByRole("link").press("Enter");
  await north.getByRole("dialog").getByLabel("Your name").fill("Oluwadamilola Adébáyọ̀-Williams");
  await north.keyboard.press("Enter");
  await expect(south.locator("[data-side=north]")).toContainText("here");
  await expect(button(south, "Take back")).toHaveCount(0);
  const isCutOff = (timer) =>
    timer.getBoundingClientRect().right > timer.parentElement.getBoundingClientRect().right + 1;
  expect(await south.getByRole("timer").first().evaluate(isCutOff)).toBe(false);

  const greet = async (page, words) => {
    await button(page, "Greet").press("Enter");
    await button(page, words).press("Enter");
  };
  await greet(south, "Good luck!");
  await expect(north.getByText("Adé <b>: Good luck!")).toBeVisible();
  await button(north, "Greet").press("Enter");
  await north.getByLabel("Mute greetings").check();
  await expect(north.getByText("Adé <b>: Good luck!")).toHaveCount(0, { timeout: 1000 });
  await escapeDialog(north);

  await resign(north);
  await button(south, "Next game").press("Enter");
  await expect(said(south)).toContainText("You win. You lead the match 1–0.");
  await south.getByRole("link", { name: "Learn" }).click();
  await button(north, "Accept").press("Enter");
  await expect(north.getByText("Game 2 of 3")).toBeVisible();
  await expect(north.locator("[data-side=north]")).toContainText("away");
  await play(north, "C");
  await south.goto("#/games");
  await expect(south.getByRole("listitem").first()).toContainText("Your move.");
  await expect(south).toHaveTitle("(1) Your move · My games · Ayoayo");
});

test("a move that waits is told by the badge, a sound and a notification, on any page", async ({
  page: south,
  context,
  device,
}) => {
  await context.addInitScript(() => {
    window.told = [];
    navigator.setAppBadge = async (count) => told.push(count);
    window.Notification = Object.assign(
      function Notification(title) {
        told.push(title);
      },
      { permission: "granted", requestPermission: async () => "granted" },
    );
  });
  const north = await join(device, await invite(south));
  await play(south, "B");
  await expect(said(south)).toContainText("North to move.");
  await south.getByRole("link", { name: "Learn" }).click();
  await button(south, "Menu").press("Enter");
  await south.getByLabel("Sound and notify").check();
  await play(north, "b");
  await expect(said(north)).toContainText("Adé <b> to move.");
  await south.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(() => south.evaluate(() => told)).toEqual([1, 0, 1, "Your move against North"]);
  await expect(south.getByRole("link", { name: "My games: 1 move to make" })).toBeVisible();
});

test("with no connection, the board, its clock and a resignation outlast a reload", async ({
  page: south,
  device,
}) => {
  const north = await join(device, await invite(south, () => south.getByLabel("Total time").check()));
  await play(south, "B");
  await play(north, "b");
  await expectAll([south], "Bb");
  await south.route("**/api/**", (route) => route.abort());
  await south.routeWebSocket(/live/, (socket) => socket.close());
  await south.reload();
  await expectAll([south], "Bb");
  await expect(south.getByText("Reconnecting… Clocks may be running.")).toBeVisible();
  const clock = south.getByRole("timer").first();
  await expect(clock).not.toHaveText(await clock.textContent());

  await resign(south);
  await south.reload();
  await expect(south.getByText("Your resignation has not reached the server.")).toBeVisible();
  await south.goto("#/games");
  await expectOnlyItem(south, "You v North.");
  await south.unroute("**/api/**");
  await expect(said(north)).toContainText("Adé <b> resigned.");
  await button(south, "Delete").click();
  await expect(south.getByRole("listitem")).toHaveCount(0);
});

test("a position's invitation gives onlookers no seat, a held-up join can be dropped, and it can be cancelled", async ({
  page,
  device,
}) => {
  await page.goto("./#/analysis?rules=oware&moves=F&v=1");
  await button(page, "More").click();
  await button(page, "Play from here").press("Enter");
  await page.getByRole("link", { name: "Or invite a friend to play it" }).press("Enter");
  await page.getByLabel("Your name").press("Enter");
  const invitation = await page.getByLabel("Send them this link").inputValue();
  await escapeDialog(page);
  await button(page, "Game").press("Enter");
  await button(page, "Invite onlookers").press("Enter");
  const onlooker = await device(await page.getByLabel("Anyone with this link can watch").inputValue());
  await expectState(onlooker, ayoJson("show", "--rules", "oware", "--moves", "F"));
  await expect(onlooker.getByRole("button", { name: /^Join/ })).toHaveCount(0);

  const friend = await device(invitation);
  await friend.route("**/join", (route) => route.abort());
  await button(friend, "Join the game").click();
  await expect(friend.getByRole("dialog")).toContainText("Your request to join has not reached the server.");
  await button(friend, "Just watch").press("Enter");
  await friend.unroute("**/join");
  await friend.reload();
  await expect(button(friend, "Join the game")).toBeVisible();

  await escapeDialog(page);
  await button(page, "Invite").press("Enter");
  await button(page, "Cancel the invitation").press("Enter");
  await expect(friend.getByRole("main")).toContainText("no such game");
});
