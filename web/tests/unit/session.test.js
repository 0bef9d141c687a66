import { describe, expect, test, vi } from "vitest";
import { holeOf } from "../../src/core/game";
import { Session } from "../../src/online/session.svelte";
import { fakeEnvironment, wait } from "./support/environment";
import { game } from "./support/rules";
import { fakeServer, refusalOf, remoteGame } from "./support/server";

const SEAT = { id: "first", token: "secret", side: "south", taken: 0 };
const UNHEARD = new Error("the server cannot be reached");

/** Opens a session as South, unless `stored` says otherwise, and gives it its first message. */
function open({ game = remoteGame(""), stored = { "seat.first": SEAT }, speed = "instant" } = {}) {
  const server = fakeServer();
  const environment = fakeEnvironment({
    server,
    speed: () => speed,
    savedName: () => "Adé",
    redirectToGame: vi.fn(),
    reportRefusal: vi.fn(),
  });
  for (const [name, data] of Object.entries(stored)) environment.backend.set(name, data);
  const session = new Session("first", environment);
  const close = session.open();
  const send = (message) => server.sockets.at(-1).send(message);
  send(game);
  return { ...environment, session, display: session.display, close, send };
}

describe("a move", () => {
  test("is shown at once, and is not shown again when the server confirms it", async () => {
    const { session, display, server, playSound } = open({ game: remoteGame("", { revision: 7 }) });
    session.play(holeOf("A"));
    expect(display.game.moves).toBe("A");
    expect(server.move.calls[0].args).toEqual(["first", "secret", { ply: 0, move: "A", revision: 7 }]);

    server.move.calls[0].resolve(remoteGame("A", { revision: 8 }));
    await wait();
    expect(session.pendingMove).toBeNull();
    expect(display.game.moves).toBe("A");
    expect(playSound).toHaveBeenCalledTimes(1);
  });

  test("stays on the board through a message that does not have it yet", async () => {
    const { session, display, send } = open();
    session.play(holeOf("A"));
    send(remoteGame(""));
    await wait();
    expect(display.game.moves).toBe("A");
  });

  test("is taken back, with the reason, if the server refuses it", async () => {
    const { session, display, server, reportRefusal } = open();
    const refusal = refusalOf(409, "stale_move");
    session.play(holeOf("A"));
    server.move.calls[0].reject(refusal);
    await wait(5000);
    expect(display.game.moves).toBe("");
    expect(reportRefusal.mock.calls).toEqual([[refusal]]);
    expect(server.move.calls).toHaveLength(1);
  });

  test("gives way to another that the same seat made elsewhere", async () => {
    const { session, display, send } = open();
    session.play(holeOf("A"));
    send(remoteGame("B"));
    await wait();
    expect(display.game.moves).toBe("B");
  });

  test("is dropped if the clock runs out first", async () => {
    const { session, display, send } = open();
    session.play(holeOf("A"));
    const lostOnTime = game("", { end: { reason: "time", winner: "north" } });
    send(remoteGame("", { revision: 1, state: { over: true }, game: lostOnTime }));
    await wait();
    expect(display.game).toMatchObject({ moves: "", end: { reason: "time", winner: "north" } });
  });

  test("is stored until it is answered, and the next visit sends it", async () => {
    const first = open();
    first.session.play(holeOf("A"));
    first.close();
    const move = first.backend.get("unsent.first");

    const { server, display, backend } = open({ stored: { "seat.first": SEAT, "unsent.first": move } });
    expect(display.game.moves).toBe("A");
    expect(server.move.calls[0].args).toEqual(["first", "secret", { ply: 0, move: "A", revision: 0 }]);
    server.move.calls[0].resolve(remoteGame("A"));
    await wait();
    expect(backend.get("unsent.first")).toBeUndefined();
  });

  test("that is held up says so, and can be cancelled", async () => {
    const { session, display, server, backend } = open();
    session.play(holeOf("A"));
    expect(session.isMoveHeldUp).toBe(false);
    server.move.calls[0].reject(UNHEARD);
    await wait();
    expect(session.isMoveHeldUp).toBe(true);
    session.cancelMove();
    await wait(5000);
    expect([display.game.moves, server.move.calls.length]).toEqual(["", 1]);
    expect(backend.get("unsent.first")).toBeUndefined();
  });

  test("that gets no answer is sent again unchanged, until the page is left", async () => {
    const { session, server, close } = open();
    const { calls } = server.move;
    session.play(holeOf("A"));
    calls[0].reject(UNHEARD);
    await wait(1000);
    expect(calls[1].args).toEqual(calls[0].args);

    close();
    calls[1].reject(UNHEARD);
    await wait(60_000);
    expect(calls).toHaveLength(2);
    expect(server.sockets.map((socket) => socket.isOpen)).toEqual([false]);
  });
});

describe("revisions", () => {
  test("an answer that was overtaken by a newer message is ignored", async () => {
    const { session, display, server, send } = open();
    session.play(holeOf("A"));
    send(remoteGame("Aa"));
    server.move.calls[0].resolve(remoteGame("A"));
    await wait();
    expect(session.remote.revision).toBe(2);
    expect(display.game.moves).toBe("Aa");
  });

  test("a new socket's first message is believed even if it is older", async () => {
    const { display, server, send } = open({ game: remoteGame("Aa") });
    server.sockets[0].drop();
    await wait(200);
    send(remoteGame("A"));
    expect(display.game.moves).toBe("A");
  });

  test("an action names the revision that the player saw", () => {
    const { session, server } = open({ game: remoteGame("Aa") });
    session.act("draw");
    expect(server.act.calls[0].args).toEqual(["first", "secret", { action: "draw", revision: 2 }]);
  });
});

describe("the board", () => {
  test("animates a few missed moves in turn", async () => {
    const { display, send } = open({ speed: "normal" });
    send(remoteGame("AaB"));
    expect([display.game.moves, display.isAnimating]).toEqual(["A", true]);
    await wait(1600);
    expect([display.game.moves, display.isAnimating]).toEqual(["Aa", true]);
    await wait(5000);
    expect([display.game.moves, display.isAnimating]).toEqual(["AaB", false]);
  });

  test.each([
    ["many missed moves", "AaBbC"],
    ["a takeback", ""],
    ["another line", "Bb"],
  ])("shows %s at once", (_, moves) => {
    const { display, send } = open({ game: remoteGame("A"), speed: "normal" });
    send(remoteGame(moves, { revision: 9 }));
    expect([display.game.moves, display.isAnimating]).toEqual([moves, false]);
  });

  test("cuts a move short for a newer one, but not for a message with no news", async () => {
    const { display, send } = open({ speed: "normal" });
    send(remoteGame("A"));
    send(remoteGame("A"));
    await wait(100);
    expect([display.game.moves, display.isAnimating]).toEqual(["A", true]);
    send(remoteGame("Aa"));
    await wait();
    expect([display.game.moves, display.isAnimating]).toEqual(["Aa", true]);
  });

  test("fits its moves into the delay before the clock runs", async () => {
    const { display, send } = open({ speed: "slow" });
    const clock = { left: { south: 9000, north: 9000 }, running: "south", delay: 1000 };
    await wait(5000);
    send(remoteGame("Aa", { clock }));
    await wait(900);
    expect([display.game.moves, display.isAnimating]).toEqual(["Aa", true]);
    await wait(110);
    expect(display.isAnimating).toBe(false);
  });
});

describe("a seat", () => {
  test("is asked for with a key that is stored until the answer comes", async () => {
    const { session, server, backend } = open({ stored: {} });
    session.join("Bọ́lá");
    expect(server.join.calls[0].args).toEqual(["first", { name: "Bọ́lá", key: backend.get("joining.first") }]);
    server.join.calls[0].resolve({ token: "granted", side: "north" });
    await wait();
    expect(backend.get("seat.first")).toEqual({
      id: "first",
      token: "granted",
      side: "north",
      taken: Date.now(),
    });
    expect(session.seat.side).toBe("north");
    expect(backend.get("joining.first")).toBeUndefined();
  });

  test("whose answer was lost is asked for again at each visit, with the same key and name", async () => {
    const { server, backend, close } = open({ stored: { "joining.first": "key" } });
    expect(server.join.calls[0].args[1]).toEqual({ key: "key", name: "Adé" });
    close();
    server.join.calls[0].reject(UNHEARD);
    await wait(1000);
    expect(backend.get("joining.first")).toBe("key");
  });

  test("that is refused is not asked for again", async () => {
    const { server, backend } = open({ stored: { "joining.first": "key" } });
    server.join.calls[0].reject(refusalOf(409, "seats_taken"));
    await wait();
    expect({ ...backend.storage }).toEqual({});
  });

  test("that another tab takes is this tab's too", () => {
    const { session, backend } = open({ stored: {} });
    backend.set("seat.first", SEAT);
    expect(session.seat).toEqual(SEAT);
  });

  test("of the opponent's does not replace this device's own, which can be taken up again", async () => {
    const { session, server, backend } = open();
    session.adoptSeat("theirs");
    server.findSeat.calls[0].resolve({ side: "north" });
    await wait();
    const reopened = open({ stored: { "seat.first": backend.get("seat.first") } }).session;
    expect(reopened.seat).toMatchObject({ token: "theirs", spare: { token: "secret", side: "south" } });
    reopened.switchSeat();
    expect(reopened.seat).toMatchObject({ token: "secret", side: "south", spare: { token: "theirs" } });
  });

  test("from another device is stored, and its token leaves the address", async () => {
    const { session, server, backend, redirectToGame } = open({ stored: {} });
    session.adoptSeat("carried");
    server.findSeat.calls[0].resolve({ side: "north" });
    await wait();
    expect(backend.get("seat.first")).toMatchObject({ token: "carried", side: "north" });
    expect(redirectToGame.mock.calls).toEqual([["first"]]);
  });
});

describe("a rematch", () => {
  const agreed = remoteGame("Aa", { rematch: "second" });

  test("is opened by those who see it agreed, on the other side", () => {
    const { send, backend, redirectToGame } = open();
    send(agreed);
    send(agreed);
    expect(backend.get("seat.second")).toMatchObject({ id: "second", token: "secret", side: "north" });
    expect(redirectToGame.mock.calls).toEqual([["second"]]);
  });

  test("does not take away someone who came to see the finished game", () => {
    const { backend, redirectToGame } = open({ game: agreed });
    expect(backend.get("seat.second").side).toBe("north");
    expect(redirectToGame).not.toHaveBeenCalled();
  });
});
