// French and Yoruba: choosing them, keeping them offline, and every screen in each.
//
// With SCREENSHOTS set to a folder, the tours also save a picture of each screen there.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { french } from "../src/text/fr/language-fr.ts";
import { yoruba } from "../src/text/yo/language-yo.ts";
import { visitScreens } from "./screens.js";
import {
  announced,
  audit,
  button,
  escapeDialog,
  expect,
  firstGame,
  installed,
  link,
  play,
  press,
  staticHostWithoutTables,
  test,
} from "./support.js";

const html = (page) => page.locator("html");
const main = (page) => page.getByRole("main");

async function chooseInMenu(page, name) {
  await page.locator("header nav button").click();
  await page.getByRole("radio", { name }).check();
}

function watchTranslations(page) {
  const fetched = new Set();
  page.context().on("request", (request) => fetched.add(/language-(\w+)-/.exec(request.url())?.[1]));
  return () => [...fetched].filter(Boolean);
}

test.describe("in a French browser", () => {
  test.use({ locale: "fr-BJ" });

  test("the app is in French from the start, until the player chooses", async ({ page }) => {
    const fetched = watchTranslations(page);
    await firstGame(page, french.welcome.captures.ayoayo);
    await expect(html(page)).toHaveAttribute("lang", "fr");
    await press(page, "a");
    await expect(main(page)).toContainText(french.refusals.otherRow("a"));
    expect(fetched()).toEqual(["fr"]);

    await page.goto("#/g/nosuchgame");
    await expect(main(page)).toContainText(french.messages["server.no_such_game"].slice(1));

    await chooseInMenu(page, "English");
    await page.reload();
    await expect(link(page, "Learn")).toBeVisible();
    await expect(html(page)).toHaveAttribute("lang", "en");
  });
});

test.describe("in a Yoruba browser", () => {
  test.use({ locale: "yo-NG" });

  test("Yoruba is offered on the first screen, and says who translated it", async ({ page }) => {
    const fetched = watchTranslations(page);
    await page.goto("./");
    await expect(main(page)).toContainText("How do you capture?");
    expect(fetched()).toEqual([]);

    await button(page, "Yorùbá").click();
    await expect(html(page)).toHaveAttribute("lang", "yo");
    await expect(page.getByRole("dialog")).toContainText(yoruba.language.unchecked);
    await page.getByText(yoruba.language.correct).click();
    await expect(page.getByText("web/src/text/yo")).toBeVisible();
    await audit(page);
    expect(fetched()).toEqual(["yo"]);
  });
});

test("changing the language keeps what was being typed", async ({ page }) => {
  await page.goto("./#/events/new");
  await page.getByLabel("Name of the competition").fill("Ìbàdàn cup");
  await chooseInMenu(page, "Français");
  await expect(page.getByLabel(french.organiser.name)).toHaveValue("Ìbàdàn cup");
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a language that was used works offline, even after an update, and another says why it cannot", async ({
    page,
    server,
  }) => {
    const folder = join(server.folder, "site");
    const host = await staticHostWithoutTables(folder);
    const isKept = (language) => {
      const file = readdirSync(join(folder, "assets")).find((name) =>
        name.startsWith(`language-${language}`),
      );
      return page.evaluate(async (address) => Boolean(await caches.match(address)), `assets/${file}`);
    };
    await page.goto(host.url);
    await chooseInMenu(page, "Yorùbá");
    await installed(page);
    await expect.poll(() => isKept("yo")).toBe(true);
    await page.getByRole("radio", { name: "English" }).check();

    const worker = join(folder, "sw.js");
    writeFileSync(worker, readFileSync(worker, "utf8").replace('"version":"', '"version":"next-'));
    await page.reload();
    await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
    const versions = async () =>
      (await page.evaluate(() => caches.keys())).filter((name) => /http/.test(name));
    await expect.poll(versions).toEqual([expect.stringContaining("next-")]);
    expect(await isKept("yo")).toBe(true);
    expect(await isKept("fr")).toBe(false);
    host.close();

    await chooseInMenu(page, "Français");
    await expect(page.getByRole("dialog")).toContainText("Français has not loaded yet");
    await page.getByRole("radio", { name: "Yorùbá" }).check();
    await page.reload();
    await page.getByRole("button", { name: yoruba.welcome.captures.ayoayo }).click();
    await page.getByRole("button", { name: /^ihò C, ọmọ ayò 4/ }).click();
    await expect(announced(page)).toContainText(yoruba.player({ kind: "computer", level: 2 }));
  });
});

test.describe("while an update waits", () => {
  test.use({ serviceWorkers: "allow" });

  test("a language that the host no longer has comes with the update", async ({ page, server }) => {
    const folder = join(server.folder, "site");
    const host = await staticHostWithoutTables(folder);
    await page.goto(host.url);
    await installed(page);
    upgradeFrench(folder);
    await page.reload();
    await expect(button(page, "Update")).toBeVisible();
    await chooseInMenu(page, "Français");
    await escapeDialog(page);
    await button(page, "Reload").click();
    await expect(html(page)).toHaveAttribute("lang", "fr");
    host.close();
  });
});

/** Makes a static copy another version, whose French has another name. */
function upgradeFrench(folder) {
  for (const name of readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".js"))) {
    const code = readFileSync(join(folder, name), "utf8");
    rmSync(join(folder, name));
    const renamed = (text) => text.replaceAll("language-fr-", "language-fr-next");
    writeFileSync(join(folder, renamed(name)), renamed(code).replace('"version":"', '"version":"next-'));
  }
}

const wordsIn = (text) => text.toLowerCase().match(/[\p{L}\p{M}]{3,}/gu) ?? [];

/** The texts in some code that are values, and not keys, types or paths to import. */
function textsIn(node) {
  if (ts.isImportDeclaration(node) || ts.isTypeNode(node) || node.parent?.name === node) return [];
  if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) return [node.text];
  return node.getChildren().flatMap(textsIn);
}

function vocabularyOf(language) {
  const folder = `src/text/${language}`;
  const files = readdirSync(folder).map((file) => join(folder, file));
  // The English of the messages from Rust.
  if (language === "en")
    files.push(...["later", "library", "server"].map((name) => `src/generated/${name}.ts`));
  const parse = (file) => ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true);
  const texts = files.map(parse).flatMap(textsIn);
  return new Set(wordsIn(texts.join(" ").replace(/\{\w+/g, " ")));
}

/** Words that are cut by the edge of the screen or of their button, or are broken across lines. */
function findBrokenWords() {
  const broken = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const holder = text.parentElement;
    if (!holder.checkVisibility() || holder.closest(".unseen, table, .bracket, bdi")) continue;
    const room = (holder.closest("button, nav a, .button, label") ?? document.body).getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{M}]{2,}/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top / 8)));
      const { left, right } = range.getBoundingClientRect();
      if (lines.size > 1 || left < room.left - 1 || right > room.right + 1) broken.push(word);
    }
  }
  return broken;
}

/** As when the choice is made in another tab, which leaves this one's screen and focus as they are. */
async function switchTo(page, language) {
  await page.evaluate((chosen) => {
    const key = "ayoayo.settings";
    const usual = { theme: "auto", speed: null, sound: true, preview: false, name: "" };
    const data = { ...usual, ...JSON.parse(localStorage.getItem(key))?.data, language: chosen };
    localStorage.setItem(key, JSON.stringify({ version: 1, data }));
    dispatchEvent(new StorageEvent("storage", { key, storageArea: localStorage }));
  }, language);
  await expect(html(page)).toHaveAttribute("lang", language);
}

const ENGLISH = vocabularyOf("en");
const TRANSLATED = { fr: vocabularyOf("fr"), yo: vocabularyOf("yo") };

/** Turns the screen that is showing into each language and back. It goes on, so that one run finds every fault. */
async function lookInEachLanguage(page, name) {
  for (const [language, vocabulary] of Object.entries(TRANSLATED)) {
    await switchTo(page, language);
    const labelled = page.locator("[aria-label]");
    const labels = await labelled.evaluateAll((nodes) => nodes.map((node) => node.ariaLabel));
    const texts = [await page.title(), await page.locator("body").innerText(), ...labels];
    // Addresses, paths and the name of the language stay as they are.
    const shown = texts.join(" ").replace(/\S*[/=]\S*|English/g, "");
    const english = wordsIn(shown).filter((word) => ENGLISH.has(word) && !vocabulary.has(word));
    expect.soft(english, `English on ${name}, in ${language}`).toEqual([]);
    expect.soft(await page.evaluate(findBrokenWords), `broken on ${name}, in ${language}`).toEqual([]);
    if (process.env.SCREENSHOTS) {
      await page.screenshot({
        path: join(process.env.SCREENSHOTS, language, `${name.replace(/\W+/g, "-")}.png`),
      });
    }
  }
  await switchTo(page, "en");
}

test("every screen for one player changes language where it stands, and fits a phone", async ({ page }) => {
  test.slow();
  await visitScreens(page, (name) => lookInEachLanguage(page, name));
});

test("so does every screen of an online game, on the narrowest phone", async ({ page, device }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("./#/friend");
  await page.getByLabel("Days", { exact: true }).check();
  await page.getByLabel("Allow takebacks").check();
  await lookInEachLanguage(page, "a clock of days");
  await button(page, "Make the invitation").click();
  const friend = await device(await page.getByLabel("Send them this link").inputValue());
  await expect(button(friend, "Join the game")).toBeVisible();
  await lookInEachLanguage(friend, "an invitation");
  await button(friend, "Join the game").click();
  await play(page, "C");
  await play(friend, "a");
  await button(friend, "Draw").click();
  await expect(button(page, "Accept")).toBeVisible();
  await lookInEachLanguage(page, "an offer");
  await button(page, "Accept").click();
  await expect(button(page, "Rematch")).toBeVisible();
  await lookInEachLanguage(page, "an online ending");
  for (const name of ["Greet", "Game"]) {
    await button(page, name).press("Enter");
    await expect(page.getByRole("dialog")).toBeVisible();
    await lookInEachLanguage(page, `online ${name}`);
    await escapeDialog(page);
  }
  await page.goto("#/games");
  await expect(main(page)).toContainText("With friends");
  await lookInEachLanguage(page, "online games");
});

test("so does every screen of a competition", async ({ page, device }) => {
  test.slow();
  const look = async (name, words) => {
    await expect(main(page)).toContainText(words);
    await lookInEachLanguage(page, `competition ${name}`);
  };
  await page.goto("./#/events");
  await look("list", "Run your own");
  await link(page, "New competition").click();
  await page.getByLabel("Name of the competition").fill("Ìbàdàn");
  await page.getByLabel("Wooden boards").check();
  await look("form", "Games in a match");
  await button(page, "Create the competition").click();
  await look("start", "The code to join");
  const address = page.url().replace("/organise", "");

  const player = await device(address);
  await player.getByLabel("Your name").fill("Tọ́lá");
  await lookInEachLanguage(player, "competition entry");
  await button(player, "Enter the competition").click();
  await button(page, "Paste a list").click();
  await page.getByLabel("Names, one to a line").fill("Nom,École\nBọ́lá,Ọ̀yọ́\nKofi,Lomé\nDàda,Ọ̀yọ́");
  await look("roster", "Add 3 players");
  await button(page, "Add 3 players").click();
  await button(page, "Edit Kofi").click();
  await look("player", "Give their seat");
  await escapeDialog(page);
  await button(page, "Start round 1").click();
  await expect(main(player)).toContainText("you play");
  await lookInEachLanguage(player, "competition next");

  await look("matches", "still to finish");
  await page.getByRole("button", { name: /^Board 1/ }).click();
  await look("result", "Save the result");
  await escapeDialog(page);
  for (const tab of ["Players", "Standings", "More", "On the day"]) {
    await button(page, tab).click();
    await look(tab, tab);
  }
  for (const [part, words] of [
    ["hall", "Automatic"],
    ["print/pairings", "Moves first"],
    ["print/sheets", "Signed"],
    ["print/codes", "Cut these out"],
    ["print/poster", "To join"],
  ]) {
    await page.goto(`${address}/${part}`);
    await look(part, words);
  }
});
