import { describe, expect, test, vi } from "vitest";
import { holeOf } from "../../src/core/game";
import { Seats } from "../../src/online/seats";
import { Session } from "../../src/online/session.svelte";
import { fakeEnvironment, wait } from "./support/environment";
import { game } from "./support/rules";
import { fakeServer, refusalOf, remoteGame } from "./support/server";

const SEAT = { id: "first", token: "secret", side: "south", taken: 0 };
const INVITATION = remoteGame("", { players: { south: { name: "Adé" }, north: null } });
const UNHEARD = new Error("the server cannot be reached");

/** Opens a session as South, unless `stored` says otherwise, and gives it its first message. */
function open({ game = remoteGame(""), stored = { "seat.first": SEAT }, speed = "instant" } = {}) {
  const server = fakeServer();
  const environment = fakeEnvironment({
    server,
    speed: () => speed,
    savedName: () => "Adé",
    redirectToGame: vi.fn(),
    reportFailure: vi.fn(),
    announceTurn: vi.fn(),
  });
  for (const [name, data] of Object.entries(stored)) environment.backend.set(name, data);
  const session = new Session("first", environment);
  const close = session.open();
  const send = (message) => server.sockets.at(-1).send(message);
  if (game) send(game);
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
    expect(session.moves.pending).toBeNull();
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
    const { session, display, server, reportFailure } = open();
    const refusal = refusalOf(403, "unknown_token");
    session.play(holeOf("A"));
    server.move.calls[0].reject(refusal);
    await wait(5000);
    expect(display.game.moves).toBe("");
    expect(reportFailure.mock.calls).toEqual([[refusal]]);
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
    send(remoteGame("", { revision: 1, state: { over: true, legal: [] }, game: lostOnTime }));
    await wait();
    expect(display.game).toMatchObject({ moves: "", end: { reason: "time", winner: "north" } });
  });

  test("is stored until it is answered, and the next visit sends it", async () => {
    const first = open();
    first.session.play(holeOf("A"));
    first.close();
    const move = first.backend.get("unsent.move.first");

    const { server, display, backend } = open({ stored: { "seat.first": SEAT, "unsent.move.first": move } });
    expect(display.game.moves).toBe("A");
    expect(server.move.calls[0].args).toEqual(["first", "secret", { ply: 0, move: "A", revision: 0 }]);
    server.move.calls[0].resolve(remoteGame("A"));
    await wait();
    expect(backend.get("unsent.move.first")).toBeUndefined();
  });

  test("that is held up says so, and can be cancelled", async () => {
    const { session, display, server, backend } = open();
    session.play(holeOf("A"));
    expect(session.moves.heldUp).toBeNull();
    server.move.calls[0].reject(UNHEARD);
    await wait();
    expect(session.moves.heldUp.move).toBe("A");
    session.cancelMove();
    await wait(5000);
    expect([display.game.moves, server.move.calls.length]).toEqual(["", 1]);
    expect(backend.get("unsent.move.first")).toBeUndefined();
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

describe("an action", () => {
  test("that is held up outlasts a reload, and can be cancelled", async () => {
    const first = open();
    first.session.act("resign");
    first.close();
    const stored = { "seat.first": SEAT, "unsent.action.first": first.backend.get("unsent.action.first") };

    const { session, server, backend } = open({ stored });
    server.act.calls[0].reject(UNHEARD);
    await wait();
    expect(session.actions.heldUp.action).toBe("resign");
    session.actions.cancel();
    await wait(5000);
    expect([server.act.calls.length, backend.get("unsent.action.first")]).toEqual([1, undefined]);
  });

  test("goes once for a double tap, and if it is too late, says so quietly until the game changes", async () => {
    const { session, server, reportFailure, send } = open();
    session.act("takeback");
    session.act("takeback");
    expect(server.act.calls).toHaveLength(1);
    server.act.calls[0].reject(refusalOf(409, "stale_action"));
    await wait();
    expect([session.wasTooLate, reportFailure.mock.calls]).toEqual([true, []]);
    send(remoteGame("A"));
    expect(session.wasTooLate).toBe(false);
  });
});

describe("the game as it was last seen", () => {
  test("is on the board before the server is heard, with its clock run on", async () => {
    const seat = open({ game: remoteGame("Aa") }).backend.get("seat.first");
    await wait(7000);
    const { session, display, timer, send } = open({ game: null, stored: { "seat.first": seat } });
    expect([display.game.moves, timer.now() - session.receivedAt]).toEqual(["Aa", 7000]);
    send(remoteGame("A"));
    expect(display.game.moves).toBe("A");
  });

  test("costs no seat if it is damaged", () => {
    expect(open({ game: null, stored: { "seat.first": { ...SEAT, seen: 7 } } }).session.seat.token).toBe(
      "secret",
    );
  });

  test("has each turn announced once", () => {
    const { send, announceTurn } = open({ game: remoteGame("A") });
    for (const revision of [2, 2, 3]) send(remoteGame("Aa", { revision }));
    expect(announceTurn).toHaveBeenCalledTimes(1);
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
    session.joiner.join("Bọ́lá");
    expect(server.join.calls[0].args).toEqual([
      "first",
      { name: "Bọ́lá", key: backend.get("joining.first").key },
    ]);
    server.join.calls[0].resolve({ token: "granted", side: "north" });
    await wait();
    expect(backend.get("seat.first")).toEqual({
      id: "first",
      token: "granted",
      side: "north",
      taken: Date.now(),
    });
    expect(server.sockets.at(-1).tokens).toEqual(["granted"]);
    expect(backend.get("joining.first")).toBeUndefined();
  });

  test("whose answer was lost is asked for again at each visit, with the same key and name", async () => {
    const joining = { key: "key", name: "Bọ́lá" };
    const { server, backend, close } = open({ game: INVITATION, stored: { "joining.first": joining } });
    expect(server.join.calls[0].args[1]).toEqual(joining);
    close();
    server.join.calls[0].reject(UNHEARD);
    await wait(1000);
    expect(backend.get("joining.first")).toEqual(joining);
  });

  test("is not asked for again once the player chooses to watch, unless it was given already", async () => {
    const first = open({ game: INVITATION, stored: {} });
    first.session.joiner.join("Bọ́lá");
    first.server.join.calls[0].reject(UNHEARD);
    await wait();
    expect(first.session.joiner.state).toBe("heldUp");
    first.session.joiner.cancel();
    await wait(5000);
    expect(first.server.join.calls).toHaveLength(1);

    const stored = { "joining.first": first.backend.get("joining.first") };
    const { server, send, session } = open({ game: INVITATION, stored });
    expect(server.join.calls).toHaveLength(0);
    send(remoteGame("", { revision: 1 }));
    expect(server.join.calls[0].args).toEqual(first.server.join.calls[0].args);
    server.join.calls[0].resolve({ token: "granted", side: "north" });
    await wait();
    expect(session.seat.token).toBe("granted");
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

  test("that a competition adds while the page is open is taken up, and shown as present", async () => {
    const { session, persistence, server } = open();
    new Seats(persistence).take({ id: "first", token: "shared", side: "north" });
    await wait();
    expect([session.seat.spare.side, server.sockets.at(-1).tokens]).toEqual(["south", ["shared", "secret"]]);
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
