// The real game server, over HTTP and a WebSocket.

import * as v from "valibot";
import { call } from "../core/server";
import { Side } from "../state/schemas";
import { type GameListener, type GameServer, Remote } from "./api";

const CreatedGame = v.object({ id: v.string(), token: v.string(), side: Side });
const JoinedSeat = v.object({ token: v.string(), side: Side });
const FoundSeat = v.object({ side: Side });

function pathOf(id: string): string {
  return `api/games/${encodeURIComponent(id)}`;
}

function listen(id: string, listener: GameListener): () => void {
  const address = new URL(`${pathOf(id)}/live`, location.href).href.replace(/^http/, "ws");
  const socket = new WebSocket(address);
  socket.onmessage = ({ data }: MessageEvent<string>) => listener.onGame(v.parse(Remote, JSON.parse(data)));
  socket.onclose = () => listener.onClose();
  return () => {
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
  };
}

export const httpServer: GameServer = {
  createGame: (body) => call(CreatedGame, "api/games", { body }),
  fetchGame: (id) => call(Remote, pathOf(id)),
  join: (id, body) => call(JoinedSeat, `${pathOf(id)}/join`, { body }),
  findSeat: (id, token) => call(FoundSeat, `${pathOf(id)}/seat`, { token }),
  move: (id, token, body) => call(Remote, `${pathOf(id)}/moves`, { body, token }),
  act: (id, token, body) => call(Remote, `${pathOf(id)}/actions`, { body, token }),
  listen,
};
