// Backups, the bin, conflict copies and the migration, which share one way of adding stored things.

import { describe, expect, test } from "vitest";
import { newStudy, Studies } from "../../src/analysis/stored-study";
import { recordOfGame } from "../../src/analysis/tree";
import { backupText, restoreBackup } from "../../src/backup/backup-file";
import { migrate } from "../../src/backup/migration";
import { putBack, recoverConflicts } from "../../src/backup/recovery";
import { FIRST_SETUP, newSavedGame, SavedGames } from "../../src/play/saved";
import { Bin } from "../../src/state/bin";
import { DEFAULT_SETTINGS } from "../../src/state/preferences";
import { anotherTab, fakeEnvironment, wait } from "./support/environment";
import { game } from "./support/rules";

const DAY = 86_400_000;
const RESIGNED = { end: { reason: "resignation", winner: "north" } };

const savedGame = (played, changed = 1) => ({
  ...newSavedGame(FIRST_SETUP),
  id: "aa",
  game: played,
  changed,
});
const gamesOn = (device) => new SavedGames(device).list().map((saved) => saved.game);
const studyNamed = (name) => ({ ...newStudy(recordOfGame(game("A")), 0), id: "bb", name });
const studiesOn = (device) =>
  new Studies(device)
    .list()
    .map(({ name }) => name)
    .sort();
const backupOf = (device) => new Blob([backupText(device.persistence)]);

function deviceWith(items) {
  const device = fakeEnvironment();
  for (const [name, data] of Object.entries(items)) device.backend.set(name, data);
  return device;
}

/** Storage is full, so the study "mine" lives in memory, and an older version of it is stored. */
function deviceWithUnsavedStudy() {
  const device = deviceWith({ "study.bb": studyNamed("old") });
  device.backend.leaveRoom(0);
  new Studies(device).item("bb").write(studyNamed("mine"));
  return device;
}

describe("a backup", () => {
  test("gives an empty device all that was stored, even what this version does not know", async () => {
    const study = newStudy(recordOfGame(game("Aa")), 1);
    const from = deviceWith({
      "game.aa": savedGame(game("A")),
      [`study.${study.id}`]: study,
      "seat.x": { id: "x", token: "secret", side: "south", taken: 1 },
      lessons: ["sowing"],
      "something-newer": "ọ̀ta",
    });
    const into = fakeEnvironment();
    expect(await restoreBackup(backupOf(from), into)).toEqual({
      games: 1,
      studies: 1,
      unreadable: 0,
      addsAnything: true,
    });
    for (const name of from.persistence.texts.names())
      expect(into.backend.get(name)).toEqual(from.backend.get(name));
  });

  test.each([
    ["an older copy changes nothing", savedGame(game("A"), 1), ["AaB"]],
    ["one that was played on takes its place", savedGame(game("AaBb"), 9), ["AaBb"]],
    ["moves that were since taken back are kept beside it", savedGame(game("AaBb"), 1), ["AaB", "AaBb"]],
    ["one that went another way is kept beside it", savedGame(game("Ab"), 9), ["Ab", "AaB"]],
    [
      "one with undone moves to put back is kept beside it",
      { ...savedGame(game("A"), 1), undone: "bB" },
      ["AaB", "A"],
    ],
    ["one that was resigned earlier is kept beside it", savedGame(game("A", RESIGNED), 9), ["A", "AaB"]],
  ])("of a game that is here too: %s, however often it is restored", async (_, incoming, expected) => {
    const into = deviceWith({ "game.aa": savedGame(game("AaB"), 5) });
    const file = backupOf(deviceWith({ "game.aa": incoming }));
    await restoreBackup(file, into);
    await restoreBackup(file, into);
    expect(gamesOn(into).map(({ moves }) => moves)).toEqual(expected);
  });

  test.each([
    ["deleted", (item) => item.remove(), ["mine"]],
    ["changed", (item) => item.write(studyNamed("new")), ["mine (another version)", "new"]],
  ])("has a study that did not fit, though another tab has %s it", async (_, change, expected) => {
    const from = deviceWithUnsavedStudy();
    change(new Studies(anotherTab(from)).item("bb"));
    const into = fakeEnvironment();
    await restoreBackup(backupOf(from), into);
    expect(studiesOn(into)).toEqual(expected);
  });

  test("keeps both versions of a study, both seats of a game, and the progress of both devices", async () => {
    const deviceOf = (name, side, rating, results) =>
      deviceWith({
        "study.bb": studyNamed(name),
        "seat.x": { id: "x", token: name, side, taken: 1 },
        lessons: [name],
        days: { "2026-01-01": [name], [name]: [] },
        "puzzles.jerin": { rating, results, streak: 0 },
      });
    const into = deviceOf("here", "south", 10, { one: false });
    await restoreBackup(backupOf(deviceOf("there", "north", 40, { one: true, two: true })), into);

    const { backend } = into;
    expect(studiesOn(into)).toEqual(["here", "there (another version)"]);
    expect(backend.get("seat.x")).toMatchObject({ token: "here", spare: { token: "there" } });
    expect(backend.get("lessons")).toEqual(["here", "there"]);
    expect(backend.get("days")).toEqual({ "2026-01-01": ["here", "there"], here: [], there: [] });
    expect(backend.get("puzzles.jerin")).toMatchObject({ rating: 40, results: { one: false, two: true } });
  });

  test("brings a version back again, once, if its copy has been changed since", async () => {
    const into = deviceWith({ "study.bb": studyNamed("here"), "game.aa": savedGame(game("Aa")) });
    const file = backupOf(deviceWith({ "study.bb": studyNamed("there"), "game.aa": savedGame(game("Bb")) }));
    await restoreBackup(file, into);
    const studies = new Studies(into);
    studies.save({ ...studies.list().find(({ id }) => id !== "bb"), name: "renamed" });
    const games = new SavedGames(into);
    games.save({ ...games.list().find(({ id }) => id !== "aa"), game: game("Bc") });

    await restoreBackup(file, into);
    await restoreBackup(file, into);
    expect(studiesOn(into)).toEqual(["here", "renamed", "there (another version)"]);
    expect(
      gamesOn(into)
        .map(({ moves }) => moves)
        .sort(),
    ).toEqual(["Aa", "Bb", "Bc"]);
  });

  test("with a damaged game gives the rest, and counts that one", async () => {
    const from = deviceWith({ "game.aa": savedGame(game("AB")), lessons: ["sowing"] });
    const into = fakeEnvironment();
    expect(await restoreBackup(backupOf(from), into)).toMatchObject({ games: 0, studies: 0, unreadable: 1 });
    expect(into.backend.get("lessons")).toEqual(["sowing"]);

    const before = into.backend.snapshot();
    await wait(DAY);
    expect(await restoreBackup(backupOf(from), into)).toMatchObject({ addsAnything: false });
    expect(into.backend.snapshot()).toEqual(before);
  });

  test("erases no name or choice with a blank, and brings back no unsent move", async () => {
    const own = {
      name: "Adé",
      rules: "jerin",
      options: { jerin: "jerin,skip=lap" },
      names: { south: "A", north: "B" },
    };
    const into = deviceWith({ settings: { ...DEFAULT_SETTINGS, ...own } });
    const from = deviceWith({
      settings: { ...DEFAULT_SETTINGS, theme: "dark" },
      "unsent.x": { ply: 0, move: "A" },
    });
    await restoreBackup(backupOf(from), into);
    expect(into.backend.get("settings")).toMatchObject({ ...own, theme: "dark" });
    expect(into.backend.get("unsent.x")).toBeUndefined();
  });

  const WHOLE = '{"format":"ayoayo-backup","version":1,"items":{"lessons":"é"}}';
  test.each([
    ["empty", "", "notABackup"],
    ["a record", "1. A a", "notABackup"],
    ["cut short", WHOLE.slice(0, -2), "notABackup"],
    ["in another encoding", Buffer.from(WHOLE, "latin1"), "notABackup"],
    ["of the wrong shape", WHOLE.replace('"é"', "7"), "notABackup"],
    ["newer", WHOLE.replace("1", "2"), "newer"],
  ])("that is %s changes nothing", async (_, contents, problem) => {
    const into = fakeEnvironment();
    expect(await restoreBackup(new Blob([contents]), into)).toBe(problem);
    expect(into.backend.snapshot()).toEqual({});
  });
});

describe("the bin", () => {
  test("gives back what was deleted, as it was", () => {
    const device = deviceWith({ "game.aa": savedGame(game("Aa")) });
    const before = device.backend.get("game.aa");
    const bin = new Bin(device.persistence);
    const deleted = bin.delete("game.aa", "A game");
    expect(gamesOn(device)).toEqual([]);
    putBack(deleted, device);
    expect([device.backend.get("game.aa"), bin.list()]).toEqual([before, []]);
  });

  test("keeps its copy stored until what is put back is", () => {
    const device = deviceWith({ "game.aa": savedGame(game("Aa")) });
    const bin = new Bin(device.persistence);
    const deleted = bin.delete("game.aa", "A game");
    device.backend.leaveRoom(0);
    putBack(deleted, device);
    expect([gamesOn(device), bin.list()]).toEqual([[game("Aa")], []]);
    expect(device.backend.get(`bin.${deleted.id}`)).toEqual(deleted);

    device.backend.leaveRoom(10_000);
    device.persistence.texts.storeUnsaved();
    expect(Object.keys(device.backend.snapshot())).toEqual(["ayoayo.game.aa"]);
  });

  test("keeps what this version cannot read, when asked to put it back", () => {
    const device = fakeEnvironment();
    device.backend.storage.setItem("ayoayo.game.aa", "cut sho");
    const bin = new Bin(device.persistence);
    const deleted = bin.delete("game.aa", "A game");
    putBack(deleted, device);
    expect(bin.list()).toEqual([deleted]);
  });

  test("keeps a copy whose original has not changed yet, when asked to put it back", () => {
    const device = deviceWith({ "study.bb": studyNamed("mine") });
    const bin = new Bin(device.persistence);
    const copy = bin.keepCopy("study.bb", device.backend.get("study.bb"), "A study");
    expect([putBack(copy, device), bin.list()]).toEqual(["alreadyHere", [copy]]);
  });

  test("deletes nothing whose earlier copy is still waiting for room", () => {
    const device = deviceWith({ long: "a long and careful comment".repeat(20) });
    const before = device.backend.snapshot();
    const bin = new Bin(device.persistence);
    device.backend.leaveRoom(0);
    bin.keepCopy("long", device.backend.get("long"), "Before");
    device.persistence.texts.write("long", "short");
    expect(bin.delete("long", "After")).toBeNull();
    expect(device.backend.snapshot()).toEqual(before);
  });

  test("deletes nothing if there is no room for its copy", () => {
    const device = deviceWith({ "game.aa": savedGame(game("Aa")) });
    const before = device.backend.snapshot();
    device.backend.leaveRoom(50);
    expect(new Bin(device.persistence).delete("game.aa", "A game")).toBeNull();
    expect(device.backend.snapshot()).toEqual(before);
  });

  test("lets go after thirty days, but only when something else is deleted", async () => {
    const bin = new Bin(deviceWith({ first: 1, second: 2, third: 3 }).persistence);
    const titles = () => bin.list().map(({ title }) => title);
    bin.delete("first", "old");
    await wait(2 * DAY);
    bin.delete("second", "recent");
    await wait(29 * DAY);
    expect(titles()).toEqual(["recent", "old"]);
    bin.delete("third", "new");
    expect(titles()).toEqual(["new", "recent"]);
  });
});

describe("a conflict copy", () => {
  test("comes back beside the other tab's version, on a later visit if need be", () => {
    const device = deviceWithUnsavedStudy();
    device.backend.leaveRoom(10_000);
    device.backend.set("study.bb", studyNamed("theirs"));
    expect(studiesOn(device)).toEqual(["theirs"]);

    const later = anotherTab(device);
    recoverConflicts(later);
    expect(studiesOn(later)).toEqual(["mine (another version)", "theirs"]);
    expect(later.persistence.texts.names()).toHaveLength(2);
  });

  test("that came back while storage was full does not come back again", () => {
    const device = deviceWithUnsavedStudy();
    device.backend.set("study.bb", studyNamed("new"));
    recoverConflicts(device);
    const studies = new Studies(device);
    device.backend.leaveRoom(10_000);
    const copy = studies.list().find(({ id }) => id !== "bb");
    studies.item(copy.id).remove();

    const later = anotherTab(device);
    recoverConflicts(later);
    expect(studiesOn(later)).toEqual(["new"]);
  });
});

describe("the first release's storage", () => {
  const none = { south: 0, north: 0 };
  const released = (id, played) => {
    return {
      id,
      started: 5,
      game: played,
      computer: "north",
      level: 2,
      series: none,
      streaks: none,
      playsOn: false,
    };
  };
  const STORED = {
    game: { ...released("aa", game("Aa")), started: 9 },
    // Undo took this result from the current game.
    "past.aa": released("aa", game("Aa", RESIGNED)),
    "past.bb": released("bb", game("B")),
    analysis: { sheet: recordOfGame(game("Cc")), at: 1 },
  };

  function expectWhole(device) {
    expect(new SavedGames(device).latest().game).toEqual(game("Aa"));
    expect(new Set(gamesOn(device))).toEqual(new Set([game("Aa"), game("Aa", RESIGNED), game("B")]));
    expect(new Studies(device).list()).toMatchObject([{ record: STORED.analysis.sheet, at: 1 }]);
  }

  test("becomes games and a study, and its old names go", () => {
    const device = deviceWith(STORED);
    migrate(device);
    expectWhole(device);
    expect(device.persistence.texts.names().filter((name) => name in STORED)).toEqual([]);
  });

  test.each([0, 40, 200])("opens whole with room for %d more characters, at each visit", (room) => {
    const device = deviceWith(STORED);
    device.backend.leaveRoom(room);
    for (const visit of [device, anotherTab(device)]) {
      migrate(visit);
      expectWhole(visit);
    }
    expect(device.backend.get("past.bb")).toBeUndefined();
  });

  test("does not overwrite a newer version's game, and stays until it has a place", () => {
    const device = deviceWith({ game: STORED.game });
    const newer = '{"version":2,"data":7}';
    device.backend.storage.setItem("ayoayo.game.aa", newer);
    migrate(device);
    expect(device.backend.storage.getItem("ayoayo.game.aa")).toBe(newer);
    expect([device.backend.get("game"), gamesOn(device)]).toEqual([STORED.game, [game("Aa")]]);
  });

  test("that had to wait for room is not migrated a second time", () => {
    const device = deviceWith(STORED);
    device.backend.leaveRoom(0);
    migrate(device);
    device.backend.leaveRoom(10_000);
    const studies = new Studies(device);
    studies.save({ ...studies.latest(), name: "renamed" });

    const later = anotherTab(device);
    expect(later.persistence.texts.names().filter((name) => name in STORED)).toEqual([]);
    expectWhole(later);
  });

  test("that an old tab changes while it waits for room stays, to be migrated again", () => {
    const device = deviceWith({ analysis: STORED.analysis });
    device.backend.leaveRoom(0);
    migrate(device);
    device.backend.leaveRoom(10_000);
    const changed = { sheet: recordOfGame(game("CcD")), at: 3 };
    device.backend.set("analysis", changed);
    device.persistence.texts.storeUnsaved();
    expect(device.backend.get("analysis")).toEqual(changed);
  });

  test("that an old tab plays on in afterwards is still one game", () => {
    const device = deviceWith({ game: STORED.game });
    migrate(device);
    device.backend.set("game", released("aa", game("AaB")));
    migrate(device);
    expect(gamesOn(device)).toEqual([game("AaB")]);
  });
});
