import { describe, expect, test } from "vitest";
import { newStudy, Studies } from "../../src/analysis/stored-study";
import { Study } from "../../src/analysis/study.svelte";
import { playersIn, recordOfLink, recordToExport, studyTitle } from "../../src/analysis/study-tags";
import { plainNode, recordOfGame } from "../../src/analysis/tree";
import { holeOf } from "../../src/core/game";
import { Bin } from "../../src/state/bin";
import { SIDE_PLAYERS, YOU } from "../../src/text/player";
import { anotherTab, fakeEnvironment } from "./support/environment";
import { game } from "./support/rules";

function play(study, moves) {
  for (const move of moves) study.play(holeOf(move));
}

/** A study that is not stored yet, at the end of its game. */
function studyOf(played, environment = fakeEnvironment()) {
  const at = played.moves.length;
  return new Study(newStudy(recordOfGame(played), at), at, environment);
}

function reopened(environment) {
  const latest = new Studies(environment).latest();
  return new Study(latest, latest.at, environment);
}

/** `1. A 2. a (2. b)`, with the cursor on b. */
function studyWithVariation(environment = fakeEnvironment()) {
  const study = studyOf(game(""), environment);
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

test("a resignation survives being a variation for a while, and a reload meanwhile", () => {
  const environment = fakeEnvironment();
  const resigned = game("Aa", { end: { reason: "resignation", winner: "north" } });
  const study = studyOf(resigned, environment);
  study.goBack();
  play(study, "b");
  study.promote();
  expect(study.record.game).toEqual(game("Ab"));

  const later = reopened(environment);
  later.goToSibling(1);
  expect(later.display.game).toEqual(resigned);
  later.promote();
  expect(later.record.game).toEqual(resigned);
});

test("a study comes back with its place and its comments' lines, and a blank comment is none", () => {
  const environment = fakeEnvironment();
  studyWithVariation(environment).setComment("sharper\n\nbut risky");
  const study = reopened(environment);
  expect(study.display.game.moves).toBe("Ab");
  expect(study.node.comments.join("\n")).toBe("sharper\n\nbut risky");
  expect(recordToExport(study.stored).nodes[study.cursor].comments).toEqual(["sharper", "", "but risky"]);
  study.setComment("  ");
  expect(study.node.comments).toEqual([]);
});

describe("a comment", () => {
  const NOTE = "a long and careful note";
  const backspaced = [...NOTE].map((_, erased) => NOTE.slice(0, -erased - 1));
  const commentsInBin = ({ persistence }) =>
    new Bin(persistence).list().map(({ text }) => JSON.parse(text).data.record.nodes.at(-1).comments[0]);

  test.each([
    ["cut at a stroke", [""], [NOTE]],
    ["pasted over", ["z".repeat(NOTE.length)], [NOTE]],
    ["pasted over twice", ["z".repeat(20), "y".repeat(20)], [NOTE, "z".repeat(20)]],
    ["erased with the key held down", backspaced, [NOTE]],
    ["short, and typed over", ["Key move!", "x"], ["Key move!", NOTE]],
    ["corrected", ["a long and careless note", "a short and careless note"], []],
    ["added to in the middle", ["a long and very, very, very careful note"], []],
  ])("that is %s: %j leaves %j in the bin", (_, edits, expected) => {
    const environment = fakeEnvironment();
    const study = studyWithVariation(environment);
    for (const text of [NOTE, ...edits]) study.setComment(text);
    expect(commentsInBin(environment).sort()).toEqual(expected);
  });

  test("that is cut stays stored until there is room for its copy", () => {
    const environment = fakeEnvironment();
    const study = studyWithVariation(environment);
    study.setComment(NOTE);
    environment.backend.leaveRoom(0);
    study.setComment("");
    expect(study.node.comments).toEqual([]);
    expect(reopened(anotherTab(environment)).node.comments).toEqual([NOTE]);

    environment.backend.leaveRoom(10_000);
    study.rename("Traps");
    const later = anotherTab(environment);
    expect([reopened(later).node.comments, commentsInBin(later)]).toEqual([[], [NOTE]]);
  });
});

test("looking stores nothing, and a changed link or an import is a study of its own", () => {
  const environment = fakeEnvironment();
  const first = studyWithVariation(environment);
  const before = environment.backend.snapshot();
  first.goToStart();
  const linked = studyOf(game("Bb"), environment);
  linked.goToStart();
  play(linked, "Bb");
  expect(environment.backend.snapshot()).toEqual(before);

  play(linked, "C");
  linked.beginAnother(recordOfGame(game("D")));
  const games = new Studies(environment).list().map(({ record }) => record.game.moves);
  expect(games.sort()).toEqual(["Aa", "BbC", "D"]);
});

describe("deleted moves", () => {
  test("come back with their comments, and leave nothing in the bin", () => {
    const environment = fakeEnvironment();
    const study = studyWithVariation(environment);
    study.setComment("sharper");
    const { record } = study;
    study.goBack();
    study.prune();
    expect(study.justPruned).toBe(3);
    study.undoPrune();
    expect([reopened(environment).record, study.display.game.moves]).toEqual([record, "A"]);
    expect(new Bin(environment.persistence).list()).toEqual([]);
  });

  test("stay stored while there is no room for a copy", () => {
    const environment = fakeEnvironment();
    const study = studyWithVariation(environment);
    environment.backend.leaveRoom(50);
    study.prune();
    expect(study.justPruned).toBe(1);
    expect(reopened(anotherTab(environment)).record.nodes).toHaveLength(4);
  });

  test("stay stored in the bin if there is no room to undo that", () => {
    const environment = fakeEnvironment();
    const study = studyWithVariation(environment);
    study.setComment("sharper");
    study.prune();
    environment.backend.leaveRoom(0);
    environment.persistence.texts.write("first in the queue", "x".repeat(700));
    study.undoPrune();
    expect(JSON.stringify(environment.backend.snapshot())).toContain("sharper");
  });

  test("that come back before their copy was stored hold up no later change", () => {
    const environment = fakeEnvironment();
    const study = studyWithVariation(environment);
    environment.backend.leaveRoom(50);
    study.prune();
    study.undoPrune();
    study.setComment("sharper");
    expect(reopened(anotherTab(environment)).node.comments).toEqual(["sharper"]);
  });

  test("wait in the bin once the study has changed again", () => {
    const environment = fakeEnvironment();
    const study = studyWithVariation(environment);
    study.prune();
    play(study, "c");
    study.undoPrune();
    expect([study.justPruned, study.display.game.moves]).toEqual([0, "Ac"]);
    const [{ text }] = new Bin(environment.persistence).list();
    expect(JSON.parse(text).data.record.nodes.at(-1).letter).toBe("b");
  });
});

describe("a tab that missed another's changes", () => {
  test("keeps them, and makes its own on the move that it shows", () => {
    const environment = fakeEnvironment();
    const stale = studyWithVariation(environment);
    const other = reopened(anotherTab(environment));
    other.promote();
    other.goBack();
    other.setComment("theirs");
    stale.setComment("mine");
    const notes = reopened(environment).record.nodes.map((node) => node.letter + node.comments);
    expect(notes).toEqual(["", "Atheirs", "bmine", "a"]);
  });

  test("keeps a comment on the same move beside its own", () => {
    const environment = fakeEnvironment();
    const stale = studyWithVariation(environment);
    reopened(anotherTab(environment)).setComment("an essay");
    stale.setComment("x");
    expect(reopened(environment).node.comments).toEqual(["an essay", "x"]);
  });

  test("changes no other move if its own is gone", () => {
    const environment = fakeEnvironment();
    const stale = studyWithVariation(environment);
    reopened(anotherTab(environment)).prune();
    stale.prune();
    expect([stale.record.game.moves, stale.display.game.moves]).toEqual(["Aa", "A"]);
  });
});

test("players come from a link or from tags, where ? is nobody", () => {
  expect(playersIn(recordOfLink({ game: game(""), players: { north: YOU } }))).toEqual({
    south: SIDE_PLAYERS.south,
    north: YOU,
  });
  const tags = Object.entries({ SOUTH: "Adé", North: "?" });
  expect(playersIn(recordOfGame(game(""), tags))).toEqual({
    south: { kind: "person", name: "Adé" },
    north: SIDE_PLAYERS.north,
  });
});

test.each([
  ["Mine", { Title: "Theirs" }, "Mine"],
  [" ", { Title: "Theirs", South: "Adé" }, "Theirs"],
  ["", { South: "Adé" }, "Adé v North."],
  ["", {}, "Study of A a"],
])("a study named %j with the tags %j is called %s", (name, tags, title) => {
  expect(studyTitle({ name, record: recordOfGame(game("Aa"), Object.entries(tags)) })).toBe(title);
});

test("one step forward is animated, unless a move is still playing", () => {
  const study = studyOf(game("AaB"), fakeEnvironment({ speed: () => "normal" }));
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
  const study = newStudy({ game: game("A"), tags: [], nodes: [plainNode(0, ""), ...moves] }, at);
  environment.backend.set(`study.${study.id}`, study);
  expect(new Studies(environment).list()).toEqual([]);
  expect(environment.backend.problems).toEqual(["damaged"]);
});

test("a study under rules that this version lacks is left alone, as a newer version's", () => {
  const environment = fakeEnvironment();
  const study = newStudy(recordOfGame(game("A", { rules: "chess" })), 1);
  environment.backend.set(`study.${study.id}`, study);
  const before = environment.backend.snapshot();
  const studies = new Studies(environment);
  expect([studies.list(), environment.backend.problems]).toEqual([[], ["newer"]]);
  studies.item(study.id).write({ ...study, record: recordOfGame(game("B")) });
  expect(environment.backend.snapshot()).toEqual(before);
});

test("an export has the study's name, and names the player without the stored word joiner", () => {
  const record = recordOfLink({ game: game("A"), players: { south: YOU } });
  expect(record.tags).toEqual([["South", "You\u2060"]]);
  expect(Object.fromEntries(recordToExport({ name: "Traps", record }).tags)).toEqual({
    South: "You",
    Title: "Traps",
  });
});
