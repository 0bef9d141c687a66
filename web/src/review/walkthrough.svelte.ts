// A player's way through a reviewed game: the move that they are at, and their second try at it.

import { letter, upTo, withMoves } from "../core/game";
import type { GameText, Judgement, MoveValue } from "../core/wire";
import type { Environment } from "../environment";
import { GameDisplay } from "../game/display.svelte";
import type { Reviewer } from "./reviewer.svelte";

/** A try that is within this many seeds of the best is as good, since estimates are not exact. */
const CLOSE_ENOUGH = 0.75;

export class Walkthrough {
  readonly game: GameText;
  readonly display: GameDisplay;
  /** The board shows the position before this move, unless a second try has been played in its place. */
  ply: number;
  /** Whether the board waits for a second try. */
  isChoosing = $state(false);
  secondTry: MoveValue | null = $state.raw(null);
  readonly #reviewer: Reviewer;

  constructor(game: GameText, reviewer: Reviewer, environment: Environment) {
    this.game = game;
    this.display = new GameDisplay(game, environment);
    this.ply = $state(game.moves.length);
    this.#reviewer = reviewer;
  }

  /** Undefined at the end of the game, and until the move is judged. */
  get judgement(): Judgement | undefined {
    return this.#reviewer.judgements[this.ply];
  }

  get canTryAgain(): boolean {
    return Boolean(this.judgement?.severity) && !this.isChoosing;
  }

  get hasFoundBest(): boolean {
    if (!this.secondTry || !this.judgement) return false;
    return this.judgement.best.value - this.secondTry.value < CLOSE_ENOUGH;
  }

  /** After the last mistake comes the first. Undefined if there is none. */
  get nextMistake(): number | undefined {
    const { judgements } = this.#reviewer;
    const mistakes = [...judgements.keys()].filter((ply) => judgements[ply]?.severity);
    return mistakes.find((ply) => ply > this.ply) ?? mistakes[0];
  }

  get canGoBack(): boolean {
    return this.ply > 0;
  }

  get canGoForward(): boolean {
    return this.ply < this.game.moves.length;
  }

  goTo(ply: number): void {
    // Only the whole game has its early ending.
    const shown = ply === this.game.moves.length ? this.game : upTo(this.game, ply);
    const isOneMoveOn = ply === this.ply + 1 && !this.secondTry;
    if (isOneMoveOn) this.display.advanceTo(shown);
    else this.display.show(shown);
    this.ply = ply;
    this.isChoosing = false;
    this.secondTry = null;
  }

  goToStart(): void {
    this.goTo(0);
  }

  goBack(): void {
    this.goTo(this.ply - 1);
  }

  goForward(): void {
    this.goTo(this.ply + 1);
  }

  goToEnd(): void {
    this.goTo(this.game.moves.length);
  }

  tryAgain(): void {
    this.goTo(this.ply);
    this.isChoosing = true;
  }

  playSecondTry(hole: number): void {
    this.isChoosing = false;
    this.secondTry = this.judgement?.moves.find((move) => move.hole === hole) ?? null;
    this.display.animate(withMoves(upTo(this.game, this.ply), letter(hole)));
  }
}
