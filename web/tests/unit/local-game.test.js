import { describe, expect, test } from "vitest";
import { holeOf } from "../../src/core/game";
import { localCommentary } from "../../src/play/commentary";
import { LocalGame } from "../../src/play/local-game.svelte";
import { FIRST_SETUP, newSavedGame, SavedGames } from "../../src/play/saved";
import { answeredByHand, fakeEnvironment, wait } from "./support/environment";
import { DECIDING_MOVE, game, LAST_MOVE } from "./support/rules";

/** Long enough for the engine to have been asked. */
const A_MOMENT = 50;

/** The computer is North, unless `saved` says otherwise. */
function open(saved = {}, speed = "instant") {
  const choose = answeredByHand();
  const environment = fakeEnvironment({ engine: { choose }, speed: () => speed });
  const { backend } = environment;
  backend.set("game", { ...newSavedGame(FIRST_SETUP), id: "000000ffabcd", ...saved });
  const local = new LocalGame(environment);
  const close = local.open();

  /** Answers the engine's latest question. */
  async function answer(move) {
    await wait(A_MOMENT);
    choose.calls.at(-1).resolve({ hole: holeOf(move), value: 6, exact: true, line: move });
    await wait();
  }
  return { local, close, answer, environment, backend, choose };
}

describe("the computer", () => {
  test("answers a move at its level, with a seed from the game's id", async () => {
    const { local, answer, choose, backend } = open();
    local.play(holeOf("A"));
    await answer("b");
    expect(choose.calls.map((call) => call.args)).toEqual([
      [{ game: game("A"), level: 2, seed: 255, milliseconds: 1500 }],
    ]);
    expect(backend.get("game").game.moves).toBe("Ab");
  });

  test("thinks while the move is shown, which is saved first, and replies after a pause", async () => {
    const { local, answer, backend } = open({}, "normal");
    local.play(holeOf("A"));
    expect(backend.get("game").game.moves).toBe("A");
    await answer("b");
    local.display.skip();
    await wait(799);
    expect(local.saved.game.moves).toBe("A");
    await wait(1);
    expect(local.saved.game.moves).toBe("Ab");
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
    await wait();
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
    expect(backend.get("game").game.moves).toBe("A");
  });

  test("says why it cannot think, and can be asked again", async () => {
    const { local, answer, choose } = open({ game: game("A") });
    await wait(A_MOMENT);
    choose.calls[0].reject(new Error("no engine"));
    await wait();
    expect(local.engineError).toBe("no engine");
    local.retry();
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
    expect(localCommentary(local).story).toBeUndefined();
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

  test("cannot take back the computer's opening move", () => {
    expect(open({ computer: "south", game: game("A") }).local.canUndo).toBe(false);
  });

  test("takes back a resignation, and no move with it", () => {
    const { local } = open({ game: game("Aa") });
    local.resign();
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
  expect(backend.get("game").playsOn).toBe(true);
});

test("a win counts once it has been shown, and goes with its player to the other side", () => {
  const before = { series: { south: 2, north: 1 }, streaks: { south: 2, north: 0 } };
  const { local } = open({ game: game("", { start: LAST_MOVE }), ...before }, "normal");
  local.play(holeOf("C"));
  expect(local.standing).toEqual({ wins: before.series, streaks: before.streaks });
  local.display.skip();
  expect(localCommentary(local).prompt).toBe("3 in a row: you are ọ̀ta!");
  local.startRematch();
  expect(local.saved).toMatchObject({
    computer: "south",
    series: { south: 1, north: 3 },
    streaks: { south: 0, north: 3 },
  });
});

test("a replaced game is kept if it has a move, and one that is opened again is listed once", () => {
  const { local, environment } = open({ game: game("Aa") });
  const first = local.saved;
  local.startNew(FIRST_SETUP);
  local.startNew(FIRST_SETUP);
  const games = new SavedGames(environment);
  expect(games.list()).toEqual([first]);
  games.makeCurrent(first);
  expect(games.list()).toEqual([first]);
});

test("another tab's move is shown, and that tab is left to answer it", async () => {
  const { local, backend, choose } = open();
  backend.set("game", { ...local.saved, game: game("A") });
  await wait(A_MOMENT);
  expect(local.display.game.moves).toBe("A");
  expect(choose.calls).toEqual([]);
});

test("a saved game with an illegal move is set aside for a new one", () => {
  const { local, backend } = open({ game: game("AB") });
  expect(local.saved.game).toEqual(game(""));
  expect(backend.problems).toEqual(["damaged"]);
});
