import { expect, test } from "vitest";
import { Study } from "../../src/analysis/study.svelte";
import { plainNode, recordOfGame } from "../../src/analysis/tree";
import { holeOf } from "../../src/core/game";
import { SIDE_PLAYERS, YOU } from "../../src/text/player";
import { fakeEnvironment } from "./support/environment";
import { game } from "./support/rules";

function play(study, moves) {
  for (const move of moves) study.play(holeOf(move));
}

/** `1. A a (1… b)`, with the cursor on b. */
function studyWithVariation(environment = fakeEnvironment()) {
  const study = new Study(null, environment);
  play(study, "Aa");
  study.goBack();
  play(study, "b");
  return study;
}

test("a new move makes a variation, and a known one is followed", () => {
  const study = studyWithVariation();
  expect(study.isInVariation).toBe(true);
  expect(study.record.game.moves).toBe("Aa");
  study.goToStart();
  play(study, "Ab");
  expect(study.record.nodes).toHaveLength(4);
  expect(study.display.game.moves).toBe("Ab");
});

test("stepping sideways stops at the first and the last choice", () => {
  const study = studyWithVariation();
  const shown = [];
  for (const offset of [1, -1, -1, 1]) {
    study.goToSibling(offset);
    shown.push(study.display.game.moves);
  }
  expect(shown).toEqual(["Ab", "Aa", "Aa", "Ab"]);
});

test("promoting and pruning change the record's game and the board together", () => {
  const study = studyWithVariation();
  study.promote();
  expect([study.record.game.moves, study.display.game.moves]).toEqual(["Ab", "Ab"]);
  study.prune();
  expect([study.record.game.moves, study.display.game.moves]).toEqual(["Aa", "A"]);
});

test("a study comes back with its place and its comments, and a blank comment is none", () => {
  const environment = fakeEnvironment();
  studyWithVariation(environment).setComment("sharper");
  const reopened = new Study(null, environment);
  expect(reopened.display.game.moves).toBe("Ab");
  expect(reopened.node.comments).toEqual(["sharper"]);
  reopened.setComment("  ");
  expect(reopened.node.comments).toEqual([]);
});

test("a link's game replaces the stored study only once it is edited", () => {
  const environment = fakeEnvironment();
  studyWithVariation(environment);
  const study = new Study({ game: game("Bb") }, environment);
  study.goToStart();
  play(study, "Bb");
  expect(environment.backend.get("analysis").sheet.game.moves).toBe("Aa");
  play(study, "C");
  expect(environment.backend.get("analysis")).toEqual({ sheet: recordOfGame(game("BbC")), at: 3 });
});

test("players come from a link or from tags, where ? is nobody", () => {
  const study = new Study({ game: game(""), players: { north: YOU } }, fakeEnvironment());
  expect(study.players).toEqual({ south: SIDE_PLAYERS.south, north: YOU });
  study.open(
    recordOfGame(game(""), [
      ["SOUTH", "Adé"],
      ["North", "?"],
    ]),
  );
  expect(study.players).toEqual({ south: { kind: "person", name: "Adé" }, north: SIDE_PLAYERS.north });
});

test("one step forward is animated, unless a move is still playing", () => {
  const study = new Study({ game: game("AaB") }, fakeEnvironment({ speed: () => "normal" }));
  study.goToStart();
  study.goForward();
  expect(study.display.isAnimating).toBe(true);
  study.goForward();
  expect(study.display.isAnimating).toBe(false);
  expect(study.display.game.moves).toBe("Aa");
});

test.each([
  ["a cursor outside the tree", [plainNode(0, "A")], 2],
  ["an illegal move in a variation", [plainNode(0, "A"), plainNode(0, "a")], 0],
  ["a node that is its own parent", [plainNode(1, "A"), plainNode(1, "a")], 0],
])("a stored study with %s is set aside", (_, moves, at) => {
  const environment = fakeEnvironment();
  const sheet = { game: game("A"), tags: [], nodes: [plainNode(0, ""), ...moves] };
  environment.backend.set("analysis", { sheet, at });
  expect(new Study(null, environment).record.nodes).toHaveLength(1);
  expect(environment.backend.problems).toEqual(["damaged"]);
});

test("an export names the player plainly, though the stored tag has a word joiner", () => {
  const players = { south: YOU, north: { kind: "person", name: "Adé" } };
  const study = new Study({ game: game("A"), players }, fakeEnvironment());
  expect(study.record.tags[0]).toEqual(["South", "You\u2060"]);
  expect(study.recordToExport.tags).toEqual([
    ["South", "You"],
    ["North", "Adé"],
  ]);
});
