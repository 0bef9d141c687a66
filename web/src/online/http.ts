// The real game server, over HTTP and a WebSocket.

import { call } from "../core/server";
import type { GameListener, GameServer } from "./api";

function pathOf(id: string): string {
  return `api/games/${encodeURIComponent(id)}`;
}

function listen(id: string, listener: GameListener): () => void {
  const address = new URL(`${pathOf(id)}/live`, location.href).href.replace(/^http/, "ws");
  const socket = new WebSocket(address);
  socket.onmessage = ({ data }: MessageEvent<string>) => listener.onGame(JSON.parse(data));
  socket.onclose = () => listener.onClose();
  return () => {
    socket.onmessage = null;
    socket.onclose = null;
    socket.close();
  };
}

export const httpServer: GameServer = {
  createGame: (body) => call("api/games", { body }),
  fetchGame: (id) => call(pathOf(id)),
  join: (id, body) => call(`${pathOf(id)}/join`, { body }),
  findSeat: (id, token) => call(`${pathOf(id)}/seat`, { token }),
  move: (id, token, body) => call(`${pathOf(id)}/moves`, { body, token }),
  act: (id, token, body) => call(`${pathOf(id)}/actions`, { body, token }),
  listen,
};
