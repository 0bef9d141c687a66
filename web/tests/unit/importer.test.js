import { expect, test, vi } from "vitest";
import { Importer } from "../../src/analysis/importer.svelte";

const READABLE = { error: null, needsNumbering: false };

/** The reader finds these contents in any text. */
function setUp(contents) {
  const think = vi.fn(async () => ({
    games: [READABLE],
    sheet: "record",
    notes: [],
    warnings: [],
    ...contents,
  }));
  const onOpen = vi.fn();
  return { importer: new Importer({ think, boardRules: "ayoayo", onOpen }), think, onOpen };
}

test("a lone game opens, with its notes and the first of its warnings", async () => {
  const { importer, onOpen } = setUp({ notes: ["read as oware"], warnings: ["one", "two", "three"] });
  await importer.readText("1. A a");
  expect(onOpen.mock.calls).toEqual([["record", ["Read as oware.", "One. And 2 more warnings."]]]);
});

test("several games are listed, and are read again under other rules", async () => {
  const { importer, think, onOpen } = setUp({ games: [READABLE, READABLE] });
  await importer.readText("two games");
  await importer.chooseRules("kalah");
  expect(onOpen).not.toHaveBeenCalled();
  await importer.openListed(1);
  expect(
    think.mock.calls.map(([, { rules, rulesAreChosen, index }]) => [rules, rulesAreChosen, index]),
  ).toEqual([
    ["ayoayo", false, 0],
    ["kalah", true, 0],
    ["kalah", true, 1],
  ]);
  expect(onOpen).toHaveBeenCalledTimes(1);
});

test("a game that needs its numbering says so, and offers the choice", async () => {
  const { importer } = setUp({
    games: [{ error: "it could be 1-6 or 0-5", needsNumbering: true }],
    sheet: null,
  });
  await importer.readText("3 4 2");
  expect(importer.problem).toBe("That could not be read: it could be 1-6 or 0-5.");
  expect(importer.offersNumbering).toBe(true);
});

test("a source over the limit is not read", async () => {
  const { importer, think } = setUp();
  await importer.read({ size: 16 * 2 ** 20 + 1 });
  expect(importer.problem).toBe("That is over the limit of 16 MB.");
  expect(think).not.toHaveBeenCalled();
});
