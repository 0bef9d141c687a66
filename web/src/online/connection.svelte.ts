// A live connection to one game, which mends itself by exponential back-off with jitter.
//
// While it is open, one timeout is pending: a socket's deadline for speaking, or the wait before the next.

import { Refused } from "../core/server";
import type { Timer } from "../platform/timer";
import { type GameServer, isNoSuchGame, type RemoteGame } from "./api";

// All in milliseconds.
/** The server sends the game every ten seconds, so this long a silence is a dead connection. */
const LONGEST_SILENCE = 14_000;
const FIRST_RETRY = 200;
const LONGEST_RETRY = 2000;

/**
 * A `snapshot` is a socket's first message. It is the truth whatever came before, even if the server has
 * gone back to an older copy of its games. An `update` may have been overtaken on its way.
 */
export type Delivery = "snapshot" | "update";

export interface ConnectionOptions {
  server: GameServer;
  timer: Timer;
  /** Those of this device's seats in the game. */
  tokens(): string[];
  onGame(game: RemoteGame, delivery: Delivery): void;
}

export class Connection {
  state: "connecting" | "live" | "lost" = $state("connecting");
  /** Why the server will not show the game. */
  refusal: Refused | null = $state.raw(null);
  #failuresInARow = 0;
  #closeSocket: (() => void) | null = null;
  #cancelTimeout: (() => void) | null = null;
  readonly #gameId: string;
  readonly #options: ConnectionOptions;

  constructor(gameId: string, options: ConnectionOptions) {
    this.#gameId = gameId;
    this.#options = options;
  }

  /** Opens a new socket, in place of any that is open. */
  connect(): void {
    const { server, tokens, onGame } = this.#options;
    this.close();
    let delivery: Delivery = "snapshot";
    this.#closeSocket = server.listen(this.#gameId, {
      tokens: tokens(),
      onGame: (game) => {
        this.#noteLife();
        onGame(game, delivery);
        delivery = "update";
      },
      onClose: () => this.reconnectLater(),
    });
    this.#expectMessage();
  }

  /** Gives up the socket as lost. */
  reconnectLater(): void {
    this.close();
    this.state = "lost";
    const longestWait = Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** this.#failuresInARow);
    const jitter = 0.5 + Math.random() / 2;
    this.#failuresInARow++;
    this.#setTimeout(longestWait * jitter, () => this.connect());
    this.#poll();
  }

  close(): void {
    this.#cancelTimeout?.();
    this.#closeSocket?.();
    this.#closeSocket = null;
  }

  /** A socket cannot say why it was refused. This also keeps a game going where sockets are blocked. */
  async #poll(): Promise<void> {
    const { server, onGame } = this.#options;
    let game: RemoteGame;
    try {
      game = await server.fetchGame(this.#gameId);
    } catch (error) {
      this.refusal = error instanceof Refused ? error : null;
      if (isNoSuchGame(error)) this.close();
      return;
    }
    onGame(game, "update");
  }

  #noteLife(): void {
    this.state = "live";
    this.refusal = null;
    this.#failuresInARow = 0;
    this.#expectMessage();
  }

  #expectMessage(): void {
    this.#setTimeout(LONGEST_SILENCE, () => this.reconnectLater());
  }

  #setTimeout(delay: number, run: () => void): void {
    this.#cancelTimeout?.();
    this.#cancelTimeout = this.#options.timer.after(delay, run);
  }
}
