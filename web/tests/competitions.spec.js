// Competitions, through the real server: an organiser, players' phones and the projector.

import {
  audit,
  ayo,
  button,
  downloaded,
  escapeDialog,
  expect,
  link,
  play,
  playable,
  resign,
  said,
  score,
  settle,
  test,
} from "./support.js";

const main = (page) => page.getByRole("main");
const rows = (page) => page.locator("tbody tr");

async function create(page, origin, choose) {
  await page.goto(`${origin}#/events`);
  await link(page, "New competition").click();
  await page.getByLabel("Name of the competition").fill("Schools <cup>");
  await choose();
  await button(page, "Create the competition").click();
  await expect(page.getByRole("heading", { name: "Schools <cup>" })).toBeVisible();
  const sentence = /The code to join is (\w+)/;
  const code = sentence.exec(await page.getByText(sentence).textContent())[1];
  return { code, address: page.url().replace("/organise", "") };
}

async function enterByName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.locator("section", { hasText: name })).toContainText("You are in.");
}

async function enterScores(page, board, firstPlayersSeeds) {
  await page.getByLabel("Board or name").fill(`${board}`);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  for (const seeds of firstPlayersSeeds) await page.keyboard.type(`${seeds}\n`);
  // Enter in an empty box saves a match that was decided early.
  if (firstPlayersSeeds.length < 9) await page.keyboard.press("Enter");
}

test("a knockout on phones runs from its code to its winner, through a dead phone and a restart", async ({
  page: organiser,
  device,
  server,
}) => {
  test.slow();
  const origin = `http://classroom.test:${server.port}/`;
  const { code, address } = await create(organiser, origin, async () => {
    await organiser.getByLabel("Knockout").check();
    await organiser.getByRole("group", { name: "Games in a match" }).getByLabel("1").check();
    await organiser.getByLabel("None").check();
  });
  const hall = await device(`${address}/hall`);
  await expect(main(hall)).toContainText(`classroom.test:${server.port}/#/join`);
  await expect(main(hall)).toContainText(code);

  const ade = await device(`${origin}#/join`);
  await ade.getByLabel("Have a code?").fill(code.toLowerCase());
  await ade.keyboard.press("Enter");
  await enterByName(ade, "Adé");
  const bola = await device(address);
  await enterByName(bola, "Rude <b>");
  await audit(bola);
  let chidi = await device(address);
  await enterByName(chidi, "Chidi");
  await link(chidi, "Puzzles").click();

  await button(organiser, "Edit Rude <b>").click();
  await organiser.getByLabel("Name", { exact: true }).fill("Bọ́lá");
  await organiser.keyboard.press("Enter");
  await button(organiser, "Start round 1").press("Enter");
  await expect(main(ade)).toContainText("You have a bye");
  await play(bola, "B");
  await expect(button(bola, "Take back")).toHaveCount(0);
  await expect(score(chidi, "south")).toHaveText("6");
  await expect(chidi).toHaveTitle(/^\(1\) Your move/);
  await button(hall, "Live boards").click();
  await expect(hall.getByRole("region", { name: "Board 1" })).toContainText(/Bọ́lá\s*6/);
  await audit(hall);

  const deadPhone = chidi;
  await server.kill();
  await server.start();
  await button(organiser, "Players").click();
  await button(organiser, "Edit Chidi").click();
  await button(organiser, "Give their seat to a phone").press("Enter");
  chidi = await device(await organiser.getByLabel("Or send them this link").inputValue());
  await escapeDialog(organiser);
  await escapeDialog(organiser);
  await button(chidi, "Take your seat").click();
  await expect(main(deadPhone)).toContainText("This seat has moved to another device");
  await play(chidi, "b");
  await resign(bola);
  await expect(main(bola)).toContainText("You are out of the knockout.");
  await expect(main(chidi)).toContainText("You beat Bọ́lá.");

  await button(organiser, "Start round 2").click();
  await expect(ade.locator(".scores")).toContainText("Chidi");
  await resign(ade);
  await expect(main(chidi)).toContainText("You finished 1st of 3.");
  await expect(main(organiser)).toContainText("Chidi wins.");
  await button(hall, "Automatic").click();
  await expect(hall.getByRole("listitem").first()).toHaveText(/1st\s+Chidi/);
  await button(hall, "Bracket").press("Enter");
  await expect(hall.locator(".bracket section").last().locator(".won")).toContainText("Chidi");

  await button(organiser, "More").click();
  const games = ayo(["replay", "-"], await downloaded(organiser, link(organiser, "Games as OGN")));
  expect(games).toContain("Bọ́lá v Chidi");
  await button(organiser, "Delete the competition").click();
  await organiser.getByRole("dialog").getByRole("button", { name: "Delete the competition" }).press("Enter");
  await expect(main(hall)).toContainText("no such competition");
  await expect(main(chidi)).toContainText("has deleted this competition");
});

test("the Nigerian format runs on paper from a pasted roster, with a tie and a corrected result @both", async ({
  page,
  device,
}) => {
  const { address } = await create(page, "./", async () => {
    await button(page, "Use the Nigerian format").click();
    await audit(page);
  });
  await button(page, "Paste a list").click();
  const roster =
    "Entries\r\nS/N;Name;School\r\n1;Adé;King's\r\n2;=Bola;Queen's\r\n3;Adé;Queen's\r\n4;Dayo;King's\r\n";
  const buffer = Buffer.from(roster, "latin1");
  await page
    .getByLabel("Or open a CSV file")
    .setInputFiles({ name: "roster.csv", mimeType: "text/csv", buffer });
  await expect(button(page, "Add 4 players")).toBeVisible();
  await audit(page);
  await button(page, "Add 4 players").click();
  await expect(rows(page)).toContainText(["Adé (1)", "=Bola", "Adé (3)", "Dayo"]);
  await button(page, "Start round 1").press("Enter");

  await link(page, "Print score sheets").click();
  await expect(page.locator(".paper section").first()).toContainText(
    /Adé \(1\).*Dayo.*Game 9.*Twos and Threes, 30 seconds/s,
  );
  await audit(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("navigation")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await link(page, "Back").click();

  await enterScores(page, 1, Array(9).fill(24));
  await expect(page.getByRole("dialog")).toContainText("the match is level");
  await audit(page);
  for (const game of [10, 11]) await page.getByLabel(`Adé (1), game ${game}`).fill("25");
  await page.getByLabel("Dayo, game 11").fill("3");
  await button(page, "Save the result").press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Game 11 adds up to 28, not 48.");
  await button(page, "Save the result").click();
  await enterScores(page, 2, Array(5).fill(18));
  await button(page, "Start round 2").click();
  await expect(rows(page).first()).toContainText(/Adé \(3\).*Adé \(1\)/s);

  // The teacher carries on from another device, and finds a result the wrong way round.
  await button(page, "More").click();
  await audit(page);
  await button(page, "Move to another device").click();
  const other = await device(await page.getByLabel("Open this on your other device").inputValue());
  await button(other, "Use this device").click();
  await other.getByRole("combobox", { name: "Round" }).selectOption("Semi-finals");
  await button(other, "Board 2: 0–1").press("Enter");
  await button(other, "Swap the scores").press("Enter");
  await button(other, "Save the result").press("Enter");
  await expect(other.getByRole("dialog")).toHaveCount(0);
  await other.getByRole("combobox", { name: "Round" }).selectOption("Final");
  await expect(rows(other)).toContainText([/Adé \(1\).*=Bola/s, /Third place.*Dayo.*Adé \(3\)/s]);
  for (const board of [1, 2]) {
    await enterScores(other, board, Array(5).fill(30));
    await expect(other.getByRole("dialog")).toHaveCount(0);
  }

  await link(other, "Print the standings").click();
  await expect(rows(other)).toContainText([
    /1\s*Adé \(1\)/,
    /2\s*=Bola/,
    /3\s*Dayo/,
    /4\s*Adé \(3\)/,
    /King's/,
    /Queen's/,
  ]);
  await button(page, "Close").click();
  expect(await downloaded(page, link(page, "Standings as CSV"))).toContain("2,'=Bola,Queen's,1,");
  const stranger = await device(`${address}/organise`);
  await expect(main(stranger)).toContainText("This device is not the organiser’s.");
});

test("two players share a phone, and a match that they missed is played after all", async ({
  page,
  device,
  request,
}) => {
  const terms = { name: "Club", format: "round-robin", games: 1, wait: 1 };
  const { id, token } = await (await request.post("api/events", { data: terms })).json();
  await page.goto(`./#/e/${id}`);
  await enterByName(page, "Adé");
  await button(page, "Add someone who shares this phone").click();
  await enterByName(page, "Bọ́lá");
  await page.goto("licences.txt");
  // On a slow network, the second player's seat is learnt of well after the first's.
  await page.route("**/next", (route) => setTimeout(() => route.continue().catch(() => {}), 200));

  const organiser = await device(new URL(`#/e/${id}/role/${token}`, new URL("./", page.url())).href);
  await button(organiser, "Use this device").click();
  await button(organiser, "Start round 1").press("Enter");
  await expect(button(organiser, "Board 1: 0–0")).toBeVisible();
  await request.post(`api/events/${id}`, {
    data: { terms: { ...terms, wait: 300 } },
    headers: { Authorization: `Bearer ${token}` },
  });
  await page.goto(`./#/e/${id}`);
  await expect(main(page)).toContainText("The competition is over.");

  await button(organiser, "Board 1: 0–0").press("Enter");
  await button(organiser, "They are here now: play the match").press("Enter");
  await expect(said(page)).toContainText("Adé to move.");
  await play(page, "B");
  // The board turns, which brings b under the finger that played B.
  await settle(page);
  await play(page, "b");
  await expect(score(page, "north")).toHaveText("10");
  await expect(playable(page).first()).toHaveAccessibleName(/^[A-F], /);

  await button(organiser, "Board 1: Playing").press("Enter");
  await button(organiser, "Take it off the phones").press("Enter");
  await button(organiser, "Take it off the phones").last().press("Enter");
  await expect(said(page)).toContainText("The organiser stopped this game");
  await expect(main(page)).toContainText("has been taken off the phones");
});

test("a game in a competition does not cut into another, and its result is not saved over unseen", async ({
  page,
  device,
  request,
  server,
}) => {
  const post = async (path, data, token = "none") =>
    (await request.post(`api/${path}`, { data, headers: { Authorization: `Bearer ${token}` } })).json();
  const { id, token } = await post("events", { name: "Club", format: "swiss" });
  const rival = await post(`events/${id}/players`, { name: "Rival" });
  await page.goto(`./#/e/${id}`);
  await enterByName(page, "Adé");
  const friendly = await post("games", { side: "north" });
  await page.goto(`#/g/${friendly.id}`);
  await button(page, "Join the game").press("Enter");
  await expect(button(page, "Resign")).toBeVisible();
  const { rounds } = await post(`events/${id}/rounds`, { round: 1 }, token);
  await expect(page.getByText("Your game in a competition is waiting")).toBeVisible();
  expect(page.url()).toContain(friendly.id);

  const organiser = await device(`${server.url}#/e/${id}/role/${token}`);
  await button(organiser, "Use this device").click();
  await button(organiser, "Board 1: Playing").press("Enter");
  await post(`games/${rounds[0][0].games[0]}/actions`, { action: "resign" }, rival.token);
  await expect(rows(organiser).first()).toContainText("(0–1)");
  await button(organiser, "Save the result").press("Enter");
  await expect(organiser.getByRole("dialog")).toContainText("Nothing was saved");
  await expect(organiser.getByLabel("Adé, game 1")).toHaveValue("48");
});

test("a name that is cut short keeps the number that tells it from its namesake @both", async ({
  page,
  device,
  request,
}) => {
  const name = "Oluwadamilola Temiloluwa Adébáyọ̀-Williams";
  const { id, token } = await (
    await request.post("api/events", { data: { name: "Cup", format: "knockout" } })
  ).json();
  await request.post(`api/events/${id}/players`, { data: { name } });
  await page.goto(`./#/e/${id}`);
  await enterByName(page, name);
  const headers = { Authorization: `Bearer ${token}` };
  await request.post(`api/events/${id}/rounds`, { data: { round: 1 }, headers });
  const hall = await device(`${page.url().split("#")[0]}#/e/${id}/hall`);

  const expectNumberIn = (place) => expect(place.getByText("(1)")).toBeInViewport({ ratio: 0.99 });
  await expectNumberIn(page.locator(".scores"));
  for (const view of ["Pairings", "Live boards", "Bracket", "Standings"]) {
    await button(hall, view).press("Enter");
    await expect(button(hall, view)).toHaveAttribute("aria-current", "true");
    await expectNumberIn(main(hall));
  }
});
