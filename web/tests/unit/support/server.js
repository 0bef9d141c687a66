// A game server that the test answers by hand.

import { answeredByHand } from "./environment";

export function fakeServer() {
  const sockets = [];
  return {
    sockets,
    fetchGame: answeredByHand(),
    join: answeredByHand(),
    findSeat: answeredByHand(),
    move: answeredByHand(),
    act: answeredByHand(),
    listen(_id, listener) {
      const socket = { isOpen: true, send: listener.onGame, drop: listener.onClose };
      sockets.push(socket);
      return () => {
        socket.isOpen = false;
      };
    },
  };
}

/** A game as the server gives it. Its revision is its number of moves, unless `more` says otherwise. */
export function remoteGame(moves, more = {}) {
  return {
    id: "first",
    rules: "ayoayo",
    revision: moves.length,
    moves: [...moves],
    state: { over: false },
    players: { south: { name: "Adé" }, north: { name: null } },
    clock: null,
    offer: null,
    rematch: null,
    series: { south: 0, north: 0 },
    created: 0,
    ...more,
  };
}
