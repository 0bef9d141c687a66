import { expect, test, vi } from "vitest";
import { Importer } from "../../src/analysis/importer.svelte";

const message = (id, values = {}) => ({ id, arguments: values });

const READABLE = { error: null, needsNumbering: false };

/** The reader finds these contents in any text. */
function setUp(contents) {
  const readRecords = vi.fn(async () => ({
    games: [READABLE],
    record: "record",
    notes: [],
    warnings: [],
    ...contents,
  }));
  const onOpen = vi.fn();
  return {
    importer: new Importer({
      engine: { readRecords },
      boardRules: "ayoayo",
      boardRulesTitle: "Ayoayo",
      onOpen,
    }),
    readRecords,
    onOpen,
  };
}

test("a lone game opens, with its notes and the first of its warnings", async () => {
  const { importer, onOpen } = setUp({
    notes: [message("move_list.implied_rules", { rules: "oware" })],
    warnings: ["game.game_over", "game.empty_hole", "game.uur"].map((id) => message(id)),
  });
  await importer.readText("1. A a");
  expect(onOpen.mock.calls).toEqual([
    ["record", ["PlayStrategy's notation is read as oware.", "The game is over. And 2 more warnings."]],
  ]);
});

test("a game that names no rules says which it was given", async () => {
  const { importer, onOpen } = setUp({ rulesAreAssumed: true });
  await importer.readText("1. A a");
  expect(onOpen.mock.calls[0][1]).toEqual([expect.stringContaining("so it was read as Ayoayo")]);
});

test("several games are listed, and are read again under other rules", async () => {
  const { importer, readRecords, onOpen } = setUp({ games: [READABLE, READABLE] });
  await importer.readText("two games");
  await importer.chooseRules("kalah");
  expect(onOpen).not.toHaveBeenCalled();
  const opening = importer.openListed(1);
  expect(importer.isReading).toBe(true);
  await opening;
  expect(
    readRecords.mock.calls.map(([, { rules, rulesAreChosen, index }]) => [rules, rulesAreChosen, index]),
  ).toEqual([
    ["ayoayo", false, 0],
    ["kalah", true, 0],
    ["kalah", true, 1],
  ]);
  expect(onOpen).toHaveBeenCalledTimes(1);
});

test("a game that needs its numbering says so, and offers the choice", async () => {
  const { importer } = setUp({
    games: [{ error: message("move_list.numbering_unclear", { numberings: "1-6" }), needsNumbering: true }],
    record: null,
  });
  await importer.readText("3 4 2");
  expect(importer.problem).toBe(
    "That could not be read: the holes could be numbered 1-6, which give different games.",
  );
  expect(importer.offersNumbering).toBe(true);
});

test("a source over the limit is not read", async () => {
  const { importer, readRecords } = setUp();
  await importer.read({ size: 16 * 2 ** 20 + 1 });
  expect(importer.problem).toBe("That is over the limit of 16 MB.");
  expect(readRecords).not.toHaveBeenCalled();
});

test("it shows that it is reading until the reader answers or fails", async () => {
  const { importer, readRecords } = setUp({});
  readRecords.mockRejectedValueOnce(new Error("no memory"));
  for (const text of ["fails", "1. A a"]) {
    const reading = importer.readText(text);
    expect(importer.isReading).toBe(true);
    await reading;
    expect(importer.isReading).toBe(false);
  }
});
