// Brings a board up to date with a game that changes under it: by animating the moves that it lacks if
// they are few, and otherwise, as after a takeback or a long absence, at once.

import { upTo } from "../core/game";
import type { GameText } from "../core/wire";
import type { GameDisplay } from "../game/display.svelte";

const MOST_MOVES_ANIMATED = 3;

export class Follower {
  readonly display: GameDisplay;
  #target: GameText;
  #isAnimating = false;
  #isStopped = false;
  readonly #timeAllowed: () => number;

  /** `timeAllowed` gives the milliseconds that are left for all the moves that are still to be shown. */
  constructor(display: GameDisplay, timeAllowed: () => number) {
    this.display = display;
    this.#target = display.game;
    this.#timeAllowed = timeAllowed;
  }

  async follow(target: GameText): Promise<void> {
    const hasNewMove = target.moves !== this.#target.moves;
    this.#target = target;
    if (this.#canAnimate()) {
      // The clock allows only for the newest move, so one that is still playing gives way.
      if (hasNewMove) this.display.skip();
      // The call that is animating sees the new target, and carries on to it.
      if (this.#isAnimating) return;
      await this.#animateMissingMoves();
    }
    if (!this.#showsTarget()) this.display.show(this.#target);
  }

  stop(): void {
    this.#isStopped = true;
  }

  async #animateMissingMoves(): Promise<void> {
    this.#isAnimating = true;
    while (this.#canAnimate() && !this.#isStopped) {
      const oneMoveOn = upTo(this.#target, this.display.game.moves.length + 1);
      await this.display.animate(oneMoveOn, this.#timeAllowed() / this.#movesBehind());
    }
    this.#isAnimating = false;
  }

  #movesBehind(): number {
    return this.#target.moves.length - this.display.game.moves.length;
  }

  #canAnimate(): boolean {
    const behind = this.#movesBehind();
    return (
      behind > 0 && behind <= MOST_MOVES_ANIMATED && this.#target.moves.startsWith(this.display.game.moves)
    );
  }

  #showsTarget(): boolean {
    const { moves, end } = this.display.game;
    return moves === this.#target.moves && (end === null) === (this.#target.end === null);
  }
}
