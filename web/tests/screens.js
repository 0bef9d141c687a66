// A tour of the screens that need no other player, for checks that must hold on all of them.

import { button, expect, openGame, savedGame, store } from "./support.js";

/** An address, what shows that it is ready, and the buttons that open its dialogs. */
const SCREENS = [
  ["play", "Your move.", ["New"], ["Game"], ["Menu"]],
  ["learn", "Sowing"],
  ["learn/relay", "last seed"],
  ["rules/layli-goobalay", "Try it"],
  ["play/aa", "You resigned.", ["Share"]],
  ["games", "On this device"],
  ["progress", "About 9 seeds"],
  ["backup", "Tọ́lá, Bọ́lá"],
  [
    "analysis?rules=ayoayo&moves=Bb&v=1",
    "Best is",
    ["More", "Import a game"],
    ["More", "Set up a position"],
    ["More", "Play from here"],
  ],
  ["review?rules=ayoayo&moves=Ea&v=1", "Review complete."],
  ["puzzles", "Only one move", ["Themes"]],
  ["solved", "Best is C"],
  ["train", "Play South"],
  ["train?moves=Cf&v=1", "North played f"],
  ["friend", "How do you capture?", ["Make the invitation"]],
];

/** `look` is called with each screen's name, once it is ready. */
export async function visitScreens(page, look) {
  await page.goto("./");
  await expect(page.getByRole("main")).toContainText("How do you capture?");
  await look("the welcome");
  const resigned = { moves: "Bb", end: { reason: "resignation", winner: "north" } };
  await store(page, {
    "game.aa": savedGame(resigned, {
      id: "aa",
      computer: "north",
      appraisal: { givenAway: 9, mistakes: [] },
    }),
    "bin.bb": { id: "bb", title: "Tọ́lá, Bọ́lá", deleted: 1, name: "game.bb", text: "" },
  });
  await openGame(page, { moves: "Bb" }, { computer: "north" });
  for (const [address, words, ...dialogs] of SCREENS) {
    await page.goto(`#/${address}`);
    await expect(page.getByRole("main")).toContainText(words);
    await look(address);
    for (const path of dialogs) {
      for (const name of path) await button(page, name).press("Enter");
      await expect(page.getByRole("dialog")).toHaveCount(path.length);
      await look(path.join());
      await button(page, "Close").last().press("Enter");
    }
  }
  await look("an online game");
}
