// A player's way through a reviewed game: the move that they are at, and what they are doing with it.

import { letter, upTo, withMoves } from "../core/game";
import type { GameText, Judgement, MoveValue } from "../core/wire";
import type { Environment } from "../environment";
import { GameDisplay } from "../game/display.svelte";
import { LinePlayer } from "../game/line-player";
import { type Comparison, compareLines } from "./lines";
import type { Reviewer } from "./reviewer.svelte";

/** A try that is within this many seeds of the best is as good, since estimates are not exact. */
const CLOSE_ENOUGH = 0.75;

/** What the board shows in place of the game. Each keeps the judgement that it began with. */
export type Detour =
  | { kind: "try"; judgement: Judgement; tried: MoveValue; isBest: boolean }
  | { kind: "better" | "played"; judgement: Judgement; comparison: Comparison };

export class Walkthrough {
  readonly game: GameText;
  readonly display: GameDisplay;
  /** The board shows the position before this move, unless there is a detour from it. */
  ply: number;
  detour: Detour | null = $state.raw(null);
  readonly #reviewer: Reviewer;
  readonly #linePlayer: LinePlayer;
  readonly #environment: Environment;

  constructor(game: GameText, ply: number, reviewer: Reviewer, environment: Environment) {
    this.game = game;
    this.ply = $state(ply);
    this.display = new GameDisplay(this.before, environment);
    this.#reviewer = reviewer;
    this.#linePlayer = new LinePlayer(this.display, environment);
    this.#environment = environment;
  }

  /** The game as it stood before the move. Only the whole game has its early ending. */
  get before(): GameText {
    return this.ply === this.game.moves.length ? this.game : upTo(this.game, this.ply);
  }

  /** Undefined at the end of the game, and until the move is judged. */
  get judgement(): Judgement | undefined {
    return this.detour?.judgement ?? this.#reviewer.judgements[this.ply];
  }

  get isAtMistake(): boolean {
    return Boolean(this.judgement?.severity);
  }

  /** Whether the board waits for a better move. */
  get isChoosing(): boolean {
    return this.isAtMistake && this.detour === null;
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
    const isOneMoveOn = ply === this.ply + 1 && this.detour === null;
    this.stop();
    this.ply = ply;
    this.detour = null;
    if (isOneMoveOn) this.display.advanceTo(this.before);
    else this.display.show(this.before);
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
  }

  playTry(hole: number): void {
    const { judgement } = this;
    const tried = judgement?.moves.find((move) => move.hole === hole);
    if (!judgement || !tried) return;
    const isBest = hole !== judgement.played.hole && judgement.best.value - tried.value < CLOSE_ENOUGH;
    this.detour = { kind: "try", judgement, tried, isBest };
    this.display.animate(withMoves(this.before, letter(hole)));
  }

  /** Plays out where the better move leads, or the one that was played. */
  async showLine(kind: "better" | "played"): Promise<void> {
    const { judgement } = this;
    if (!judgement) return;
    const comparison = compareLines(this.before, judgement, this.#environment.rules);
    this.detour = { kind, judgement, comparison };
    this.display.show(this.before);
    await this.#linePlayer.play(comparison[kind].moves);
  }

  /** Ends the line that is being shown. */
  stop(): void {
    this.#linePlayer.stop();
  }
}
