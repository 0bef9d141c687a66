import { expect, test, vi } from "vitest";
import { Connection } from "../../src/online/connection.svelte";
import { systemTimer } from "../../src/platform/timer";
import { wait } from "./support/environment";
import { fakeServer, refusalOf, remoteGame } from "./support/server";

function connect() {
  const server = fakeServer();
  const heard = [];
  const onGame = (game, delivery) => heard.push([game.revision, delivery]);
  const connection = new Connection("first", { server, timer: systemTimer, tokens: () => [], onGame });
  connection.connect();
  return { connection, server, sockets: server.sockets, heard };
}

/** Drops the newest socket, and measures the wait for the next. */
function dropAndWait(sockets) {
  const droppedAt = Date.now();
  sockets.at(-1).drop();
  vi.advanceTimersToNextTimer();
  return Date.now() - droppedAt;
}

test("it is live from the first message, and each socket's first is a snapshot", () => {
  const { connection, sockets, heard } = connect();
  expect(connection.state).toBe("connecting");
  sockets[0].send(remoteGame(""));
  sockets[0].send(remoteGame("A"));
  expect(connection.state).toBe("live");
  connection.connect();
  sockets[1].send(remoteGame("A"));
  expect(heard).toEqual([
    [0, "snapshot"],
    [1, "update"],
    [1, "snapshot"],
  ]);
  expect(sockets.map((socket) => socket.isOpen)).toEqual([false, true]);
});

test("the wait doubles up to two seconds, and starts again once the server is heard", () => {
  vi.spyOn(Math, "random").mockReturnValue(1);
  const { sockets } = connect();
  const waits = Array.from({ length: 6 }, () => dropAndWait(sockets));
  expect(waits).toEqual([200, 400, 800, 1600, 2000, 2000]);
  sockets.at(-1).send(remoteGame(""));
  expect(dropAndWait(sockets)).toBe(200);
});

test("chance takes up to half off the wait, so that a restarted server is not rushed", () => {
  vi.spyOn(Math, "random").mockReturnValue(0);
  expect(dropAndWait(connect().sockets)).toBe(100);
});

test("fourteen seconds of silence is a lost connection", async () => {
  const { connection, sockets } = connect();
  await wait(10_000);
  sockets[0].send(remoteGame(""));
  await wait(13_999);
  expect(connection.state).toBe("live");
  await wait(1);
  expect(connection.state).toBe("lost");
  expect(sockets[0].isOpen).toBe(false);
});

test("a socket that never speaks is given up too", async () => {
  const { sockets } = connect();
  await wait(14_200);
  expect(sockets).toHaveLength(2);
});

test("where sockets fail, the game still comes by HTTP", async () => {
  const { server, sockets, heard } = connect();
  sockets[0].drop();
  server.fetchGame.calls[0].resolve(remoteGame("Aa"));
  await wait();
  expect(heard).toEqual([[2, "update"]]);
});

test("it gives up on a game that does not exist", async () => {
  const { connection, server, sockets } = connect();
  sockets[0].drop();
  server.fetchGame.calls[0].reject(refusalOf(404, "no_such_game"));
  await wait(60_000);
  expect(connection.refusal.reason.id).toBe("server.no_such_game");
  expect(sockets).toHaveLength(1);
});

test("any other refusal is shown until the server is heard again", async () => {
  const { connection, server, sockets } = connect();
  sockets[0].drop();
  server.fetchGame.calls[0].reject(refusalOf(429, "too_many_connections"));
  await wait(200);
  expect(connection.refusal.status).toBe(429);
  sockets[1].send(remoteGame(""));
  expect(connection.refusal).toBeNull();
});

test("closing leaves nothing running", () => {
  const { connection, sockets } = connect();
  connection.close();
  expect(sockets[0].isOpen).toBe(false);
  expect(vi.getTimerCount()).toBe(0);
});
