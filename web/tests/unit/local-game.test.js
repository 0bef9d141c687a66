import { describe, expect, test } from "vitest";
import { holeOf } from "../../src/core/game";
import { localCommentary } from "../../src/play/commentary";
import { LocalGame } from "../../src/play/local-game.svelte";
import { nearSideOf, playersOf } from "../../src/play/players";
import { FIRST_SETUP, newSavedGame, SavedGames } from "../../src/play/saved";
import { Bin } from "../../src/state/bin";
import { anotherTab, answeredByHand, fakeEnvironment, wait } from "./support/environment";
import { DECIDING_MOVE, game, LAST_MOVE } from "./support/rules";

/** Long enough for the engine to have been asked. */
const A_MOMENT = 50;
const PAUSE_BEFORE_REPLY = 1000;

const ID = "000000ffabcd";
const KEY = `game.${ID}`;

/** The computer is North, unless `saved` says otherwise. */
function open(saved = {}, speed = "instant") {
  const choose = answeredByHand();
  const environment = fakeEnvironment({ engine: { choose }, speed: () => speed });
  const { backend } = environment;
  backend.set(KEY, { ...newSavedGame(FIRST_SETUP), id: ID, ...saved });
  const games = new SavedGames(environment);
  const local = new LocalGame(games.item(ID).read(), environment);
  const close = local.open();

  /** Answers the engine's latest question. */
  async function answer(move) {
    await wait(A_MOMENT);
    choose.calls.at(-1).resolve({ hole: holeOf(move), value: 6, exact: true, line: move });
    await wait(speed === "instant" ? PAUSE_BEFORE_REPLY : 0);
  }
  return { local, close, answer, environment, backend, choose, games };
}

describe("the computer", () => {
  test("answers a move at its level, with a seed from the game's id", async () => {
    const { local, answer, choose, backend } = open();
    local.play(holeOf("A"));
    await answer("b");
    expect(choose.calls.map((call) => call.args)).toEqual([
      [{ game: game("A"), level: 2, seed: 255, milliseconds: 1500 }],
    ]);
    expect(backend.get(KEY).game.moves).toBe("Ab");
  });

  test("thinks while the move is shown, which is saved first, and replies after a pause", async () => {
    const { local, answer, backend } = open({}, "normal");
    local.play(holeOf("A"));
    expect(backend.get(KEY).game.moves).toBe("A");
    await answer("b");
    local.display.skip();
    await wait(799);
    expect(local.saved.game.moves).toBe("A");
    await wait(1);
    expect(local.saved.game.moves).toBe("Ab");
  });

  test("leaves a second to see one's own move when there is no animation", async () => {
    const { local, choose } = open();
    local.play(holeOf("A"));
    await wait(A_MOMENT);
    choose.calls[0].resolve({ hole: holeOf("b") });
    await wait(900);
    expect(local.saved.game.moves).toBe("A");
  });

  test("waits for a replay to end", async () => {
    const { local, answer } = open({ game: game("A") }, "normal");
    local.display.replay();
    await answer("b");
    await wait(1500);
    expect(local.saved.game.moves).toBe("A");
    await wait(1000);
    expect(local.saved.game.moves).toBe("Ab");
  });

  test("moves once when it is prompted twice", async () => {
    const { local, choose } = open({ game: game("A") });
    local.letComputerMove();
    await wait(A_MOMENT);
    for (const call of choose.calls) call.resolve({ hole: holeOf("b") });
    await wait(PAUSE_BEFORE_REPLY);
    expect(choose.calls).toHaveLength(2);
    expect(local.saved.game.moves).toBe("Ab");
  });

  test("does not play an answer that comes after an undo", async () => {
    const { local, answer } = open({ game: game("A") });
    local.undo();
    await answer("b");
    expect(local.saved.game.moves).toBe("");
  });

  test("does not play an answer that comes after the page is left", async () => {
    const { close, answer, backend } = open({ game: game("A") });
    close();
    await answer("b");
    expect(backend.get(KEY).game.moves).toBe("A");
  });

  test("says why it cannot think, and can be asked again", async () => {
    const { local, answer, choose } = open({ game: game("A") });
    await wait(A_MOMENT);
    choose.calls[0].reject(new Error("no engine"));
    await wait();
    expect(local.engineError).toBe("no engine");
    local.askEngineAgain();
    await answer("b");
    expect(local.engineError).toBeNull();
    expect(local.saved.game.moves).toBe("Ab");
  });
});

describe("a hint", () => {
  test("comes from the top level, and goes with the next move", async () => {
    const { local, answer, choose } = open();
    local.findHint();
    await answer("C");
    expect(choose.calls[0].args[0].level).toBe(8);
    expect(localCommentary(local).prompt).toBe("Try C. With best play, you win by 6.");
    // A small screen has no room for the welcome as well.
    expect(localCommentary(local).story).toBe("");
    local.play(holeOf("C"));
    expect(local.hint).toBeNull();
  });

  test("for an earlier position does not end the wait for a later one", async () => {
    const { local, choose } = open({ computer: null });
    local.findHint();
    local.play(holeOf("A"));
    local.findHint();
    await wait(A_MOMENT);
    choose.calls[0].resolve({ hole: holeOf("C") });
    await wait();
    expect(local).toMatchObject({ hint: null, isFindingHint: true });
  });
});

describe("undo", () => {
  test.each([
    ["north", "Aa"],
    [null, "AaB"],
  ])("with the computer as %s, goes back to a person's turn", (computer, expected) => {
    const { local } = open({ computer, game: game("AaBb") });
    local.undo();
    expect(local.display.game.moves).toBe(expected);
  });

  test("can itself be undone, until another move is played", () => {
    const { local } = open({ computer: null, game: game("AaBb") });
    local.undo();
    local.undo();
    local.redo();
    expect(local.saved.game.moves).toBe("AaBb");
    local.undo();
    local.play(holeOf("c"));
    expect(local.saved.undone).toBe("");
  });

  test.each([
    ["another move", 2, (local) => local.play(holeOf("D")), ["AaBbCc"]],
    ["a resignation", 2, (local) => local.resign("south"), ["AaBbCc"]],
    ["the same move", 2, (local) => local.play(holeOf("B")), []],
    ["another move", 1, (local) => local.play(holeOf("D")), []],
  ])("and then %s, after %d presses, keeps the game in the bin if it must", (_, presses, act, expected) => {
    const { local, environment } = open({ game: game("AaBbCc") });
    for (let press = 0; press < presses; press++) local.undo();
    act(local);
    const copies = new Bin(environment.persistence).list();
    expect(copies.map(({ text }) => JSON.parse(text).data.game.moves)).toEqual(expected);
  });

  test("leaves a finished game as it is, and plays on in a copy", () => {
    const finished = game("C", { start: LAST_MOVE });
    const { local, backend } = open({ game: finished });
    local.undo();
    expect(backend.get(KEY).game).toEqual(finished);
    expect(backend.get(`game.${local.saved.id}`)).toMatchObject({ game: { moves: "" }, isSecondTry: true });
  });

  test("cannot take back the computer's opening move", () => {
    expect(open({ computer: "south", game: game("A") }).local.canUndo).toBe(false);
  });

  test("takes back a resignation, and no move with it", () => {
    const { local } = open({ game: game("Aa") });
    local.resign("south");
    expect(local.saved.game.end).toEqual({ reason: "resignation", winner: "north" });
    local.undo();
    expect(local.saved.game).toEqual(game("Aa"));
  });
});

test("a decided game can be stopped, or played on with no more offers", () => {
  const decided = { computer: null, game: game("B", { start: DECIDING_MOVE }) };
  const stopped = open(decided).local;
  stopped.stopDecidedGame();
  expect(stopped.saved.game.end).toEqual({ reason: "agreement", winner: "south" });

  const { local, backend } = open(decided);
  expect(local.certainWinner).toBe("south");
  local.playOn();
  expect(local.certainWinner).toBeNull();
  expect(backend.get(KEY).playsOn).toBe(true);
});

test("a win counts, and sounds, once it has been shown", async () => {
  const before = { series: { south: 2, north: 1 }, streaks: { south: 2, north: 0 } };
  const { local, environment } = open({ game: game("", { start: LAST_MOVE }), ...before }, "normal");
  local.play(holeOf("C"));
  expect(local.series).toEqual({ wins: before.series, streaks: before.streaks });
  local.display.skip();
  await wait();
  expect(local.series.streaks.south).toBe(3);
  expect(environment.playSound).toHaveBeenLastCalledWith({ kind: "win", seeds: 0 });
});

describe("a match", () => {
  function twoPeople() {
    const { local, games } = open();
    local.startNew({ ...FIRST_SETUP, computer: null, names: { south: "Adé", north: "" }, games: 3 });
    return { local, games };
  }

  test("changes sides, and each name and score goes with its player", () => {
    const { local } = twoPeople();
    local.resign("north");
    local.startNext();
    expect(playersOf(local.saved)).toEqual({
      south: { kind: "numbered", number: 2 },
      north: { kind: "person", name: "Adé" },
    });
    expect(nearSideOf(local.saved)).toBe("north");
    expect(local.match.score).toMatchObject({ played: 1, wins: { south: 0, north: 1 } });
    expect(localCommentary(local).story).toBe("Sides change: Player 2 moves first.");
  });

  test("that is decided is followed by a new one", () => {
    const { local } = twoPeople();
    local.resign("north");
    local.startNext();
    local.resign("south");
    expect(local.match).toMatchObject({ isDecided: true, leader: "north" });
    local.startNext();
    expect(local.match.score).toMatchObject({ length: 3, played: 0, wins: { south: 0, north: 0 } });
  });

  test("has one next game, however often its last is opened", () => {
    const { local, games } = twoPeople();
    local.resign("north");
    const finished = local.saved;
    local.startNext();
    local.play(holeOf("A"));
    const { environment } = open();
    for (const saved of games.list()) new SavedGames(environment).save(saved);
    const again = new LocalGame(finished, environment);
    again.startNext();
    expect(again.saved).toMatchObject({ id: local.saved.id, game: { moves: "A" } });
  });
});

test("playing again from an old game starts a new one, if the one that followed it is over", () => {
  const { local, environment, games } = open({ computer: null });
  local.resign("south");
  local.startNext();
  local.resign("south");
  const again = new LocalGame(games.item(ID).read(), environment);
  again.startNext();
  expect(again.display.view.outcome).toBeNull();
});

test("a new game drops the one before only if nothing happened in it", () => {
  const { local, games } = open({ game: game("Aa") });
  local.startNew(FIRST_SETUP);
  local.startNew(FIRST_SETUP);
  expect(games.list()).toHaveLength(2);
  expect(games.played().map((saved) => saved.id)).toEqual([ID]);
});

describe("with two tabs", () => {
  test("another's move is shown, and that tab is left to answer it", async () => {
    const { local, backend, choose } = open();
    backend.set(KEY, { ...local.saved, game: game("A") });
    await wait(A_MOMENT);
    expect(local.display.game.moves).toBe("A");
    expect(choose.calls).toEqual([]);
  });

  test("one that wakes to find that the other left a move unanswered answers it", async () => {
    const { local, environment, answer } = open();
    new SavedGames(anotherTab(environment)).save({ ...local.saved, game: game("A") });
    local.wake();
    await answer("b");
    expect(local.saved.game.moves).toBe("Ab");
  });

  test.each([
    ["a move", (local) => local.play(holeOf("B"))],
    ["an undo", (local) => local.undo()],
    ["a resignation", (local) => local.resign("south")],
    ["playing on", (local) => local.playOn()],
  ])("%s in one that missed the other's moves only brings it up to date", (_, act) => {
    const { local: stale, environment, backend } = open({ computer: null, game: game("Aa") });
    new LocalGame(stale.saved, anotherTab(environment)).play(holeOf("C"));
    act(stale);
    expect(backend.get(KEY).game).toEqual(game("AaC"));
    expect(stale.display.game.moves).toBe("AaC");
  });
});

test("a game that is only looked at is not stored", () => {
  const environment = fakeEnvironment();
  const close = new LocalGame(newSavedGame(FIRST_SETUP), environment).open();
  close();
  expect(environment.backend.snapshot()).toEqual({});
});
