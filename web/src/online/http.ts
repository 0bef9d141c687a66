// The real game server, over HTTP and a WebSocket.

import * as v from "valibot";
import { call } from "../core/server";
import { Count, Side } from "../state/schemas";
import type { GameListener, GameServer } from "./api";

// Enough of each answer to know that it is the server's.
const Seated = v.object({ side: Side });
const Joined = v.object({ side: Side, token: v.string() });
const Created = v.object({ side: Side, token: v.string(), id: v.string() });
const Game = v.object({ revision: Count, game: v.object({ rules: v.string(), moves: v.string() }) });

function pathOf(id: string): string {
  return `api/games/${encodeURIComponent(id)}`;
}

function listen(id: string, listener: GameListener): () => void {
  const address = new URL(`${pathOf(id)}/live`, location.href).href.replace(/^http/, "ws");
  const socket = new WebSocket(address);
  socket.onopen = () => {
    for (const token of listener.tokens) socket.send(JSON.stringify({ token }));
  };
  socket.onmessage = ({ data }: MessageEvent<string>) => listener.onGame(JSON.parse(data));
  socket.onclose = () => listener.onClose();
  return () => {
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
  };
}

export const httpServer: GameServer = {
  createGame: (body) => call("api/games", Created, { body }),
  fetchGame: (id) => call(pathOf(id), Game),
  join: (id, body) => call(`${pathOf(id)}/join`, Joined, { body }),
  findSeat: (id, token) => call(`${pathOf(id)}/seat`, Seated, { token }),
  move: (id, token, body) => call(`${pathOf(id)}/moves`, Game, { body, token }),
  act: (id, token, body) => call(`${pathOf(id)}/actions`, Game, { body, token }),
  greet: (id, token, body) => call(`${pathOf(id)}/greetings`, Game, { body, token }),
  listChallenges: () => call("api/challenges", v.object({ games: v.array(Game) })),
  listen,
};
