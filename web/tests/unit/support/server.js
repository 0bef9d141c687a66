// A game server that the test answers by hand.

import { Refused } from "../../../src/core/server";
import { answeredByHand } from "./environment";
import { game } from "./rules";

export function fakeServer() {
  const sockets = [];
  return {
    sockets,
    fetchGame: answeredByHand(),
    join: answeredByHand(),
    findSeat: answeredByHand(),
    move: answeredByHand(),
    act: answeredByHand(),
    greet: answeredByHand(),
    listen(_id, listener) {
      const socket = { isOpen: true, send: listener.onGame, drop: listener.onClose, tokens: listener.tokens };
      sockets.push(socket);
      return () => {
        socket.isOpen = false;
      };
    },
  };
}

/** What a request throws when the server says no, with the message of that name. */
export function refusalOf(status, name) {
  return new Refused(status, { error: name, message: { id: `server.${name}`, arguments: {} } });
}

/** A game as the server gives it. Its revision is its number of moves, unless `more` says otherwise. */
export function remoteGame(moves, more = {}) {
  return {
    id: "first",
    revision: moves.length,
    game: game(moves),
    state: { over: false, legal: [moves.length % 2 ? "a" : "A"] },
    players: { south: { name: "Adé" }, north: { name: null } },
    clock: null,
    wait: null,
    takebacks: true,
    listed: false,
    match: null,
    match_goes_on: false,
    event: null,
    answered: null,
    offer: null,
    rematch: null,
    series: { south: 0, north: 0 },
    standing: { wins: { south: 0, north: 0 }, streaks: { south: 0, north: 0 } },
    created: 0,
    ...more,
  };
}
