// Joins a game to a board: it asks the rules what a move does, and hands the answer to a scene.

import type { Speed } from "../board/pacing";
import { Scene } from "../board/scene.svelte";
import type { BoardState, Pace } from "../board/timeline";
import { HOLES, holeOf, upTo } from "../core/game";
import type { GameText, GameView, Step } from "../core/wire";
import type { Environment } from "../environment";

/** A game as it is shown. While a move is being animated, `game` and `view` already include it. */
export class GameDisplay {
  readonly scene: Scene;
  view: GameView;
  /** Those of the last move. */
  steps: Step[];
  readonly #environment: Environment;

  constructor(game: GameText, environment: Environment) {
    const view = environment.rules.view(game);
    this.scene = new Scene(boardStateOf(view), environment);
    this.view = $state.raw(view);
    this.steps = $state.raw(environment.rules.lastSteps(game));
    this.#environment = environment;
  }

  get game(): GameText {
    return this.view.game;
  }

  get isAnimating(): boolean {
    return this.scene.isAnimating;
  }

  get speed(): Speed {
    return this.#environment.speed();
  }

  get legalHoles(): number[] {
    return HOLES.filter((hole) => this.view.refusals[hole] === null);
  }

  /** Shows a game at once. */
  show(game: GameText): void {
    this.#load(game);
    this.scene.show(boardStateOf(this.view));
  }

  /**
   * Shows a game by animating its last move, within a time limit in milliseconds if one is given.
   * Resolves when the move has been shown, or has been cut short.
   */
  animate(game: GameText, timeLimit?: number): Promise<void> {
    // Browsers slow the timers of a hidden page to a crawl.
    return this.#play(game, { speed: this.#environment.isHidden() ? "instant" : this.speed, timeLimit });
  }

  /** Shows a game that is one move on. It is animated, unless the player is stepping faster than moves play. */
  advanceTo(game: GameText): void {
    if (this.isAnimating) this.show(game);
    else this.animate(game);
  }

  /** Someone who asks to see a move again wants to see it, even if they play with no animation. */
  replay(): void {
    if (this.game.moves) this.#play(this.game, { speed: this.speed === "instant" ? "normal" : this.speed });
  }

  lastStepsOf(game: GameText): Step[] {
    return this.#environment.rules.lastSteps(game);
  }

  skip(): void {
    this.scene.skip();
  }

  #play(game: GameText, pace: Pace): Promise<void> {
    const before = boardStateOf(this.#environment.rules.view(upTo(game, game.moves.length - 1)));
    this.#load(game);
    return this.scene.play({ before, steps: this.steps, after: boardStateOf(this.view) }, pace);
  }

  #load(game: GameText): void {
    const { rules } = this.#environment;
    this.view = rules.view(game);
    this.steps = rules.lastSteps(game);
  }
}

function boardStateOf({ game, holes, stores, uurs, turn, outcome }: GameView): BoardState {
  // A final position keeps its leftover seeds in the holes. If anyone gets them, they show in the stores.
  const score = outcome?.score ?? stores;
  const areLeftoversTaken = score.south + score.north > stores.south + stores.north;
  const inHoles = areLeftoversTaken ? holes.map(() => 0) : holes;
  const inHand = 0;
  return {
    counts: [...inHoles, score.south, score.north, inHand],
    uurs,
    turn,
    lastHole: game.moves ? holeOf(game.moves.slice(-1)) : null,
  };
}
