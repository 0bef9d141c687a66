// Plays several moves on a board, one after another.

import { withMoves } from "../core/game";
import type { Environment } from "../environment";
import type { GameDisplay } from "./display.svelte";

/** In milliseconds. Even with no animation, each move of a line must be seen. */
const PAUSE_BETWEEN_MOVES = 600;

export class LinePlayer {
  #playback = new AbortController();
  readonly #display: GameDisplay;
  readonly #environment: Environment;

  constructor(display: GameDisplay, environment: Environment) {
    this.#display = display;
    this.#environment = environment;
  }

  /** Plays on from the game that is shown. Resolves to whether it was left to finish. */
  async play(moves: string): Promise<boolean> {
    this.stop();
    this.#playback = new AbortController();
    const { signal } = this.#playback;
    for (const [ply, move] of [...moves].entries()) {
      if (ply > 0) await this.#environment.timer.sleep(PAUSE_BETWEEN_MOVES);
      if (signal.aborted) return false;
      await this.#display.animate(withMoves(this.#display.game, move));
    }
    return !signal.aborted;
  }

  stop(): void {
    this.#playback.abort();
  }
}
