// A player's go at one puzzle.

import { letter } from "../core/game";
import type { GameText, Side } from "../core/wire";
import type { Environment } from "../environment";
import { GameDisplay } from "../game/display.svelte";
import { LinePlayer } from "../game/line-player";
import type { PuzzleResult } from "./progress";
import type { Puzzle, Try } from "./puzzle";

export interface AttemptListener {
  /** Called once, at the first wrong move, hint or solution. */
  onResult(result: PuzzleResult): void;
  /** Called when the solution is reached, by whatever road. */
  onSolved(): void;
}

export class Attempt {
  readonly puzzle: Puzzle;
  readonly display: GameDisplay;
  /** The player's. */
  readonly side: Side;
  /** `replying` is while a right move and the opponent's reply are shown, with more to find after them. */
  state: "choosing" | "replying" | "wrong" | "solved" = $state("choosing");
  /** The player's own. */
  turnsDone = $state(0);
  /** Those of this turn. */
  tries: Try[];
  tried: Try | null = $state.raw(null);
  isHinted = $state(false);
  result: PuzzleResult | null = $state(null);
  #startOfTurn: GameText;
  readonly #linePlayer: LinePlayer;
  readonly #listener: AttemptListener;
  readonly #environment: Environment;

  constructor(puzzle: Puzzle, environment: Environment, listener: AttemptListener) {
    this.puzzle = puzzle;
    this.tries = $state.raw(puzzle.tries);
    this.display = new GameDisplay(puzzle.game, environment);
    this.side = this.display.view.turn;
    this.#startOfTurn = puzzle.game;
    this.#linePlayer = new LinePlayer(this.display, environment);
    this.#listener = listener;
    this.#environment = environment;
  }

  async play(hole: number): Promise<void> {
    const tried = this.tries.find((candidate) => candidate.move === letter(hole));
    if (!tried || this.state !== "choosing") return;
    this.tried = tried;
    if (!tried.isRight) await this.#refute(tried);
    else if (tried.next) await this.#goToNextTurn(tried.line, tried.next);
    else await this.#finish(tried);
  }

  /** Goes back to the start of the turn that went wrong. */
  retry(): void {
    this.stop();
    this.tried = null;
    this.state = "choosing";
    this.display.show(this.#startOfTurn);
  }

  takeHint(): void {
    if (this.state === "wrong") this.retry();
    this.isHinted = true;
    this.#report("hinted");
  }

  /** Ends the line that is being shown. */
  stop(): void {
    this.#linePlayer.stop();
  }

  async #refute({ line }: Try): Promise<void> {
    this.state = "wrong";
    this.#report("failed");
    await this.#linePlayer.play(line);
  }

  async #goToNextTurn(line: string, next: Try[]): Promise<void> {
    this.state = "replying";
    const isFinished = await this.#linePlayer.play(line);
    if (!isFinished) return;
    this.#startOfTurn = this.display.game;
    this.tries = next;
    this.turnsDone++;
    this.isHinted = false;
    this.state = "choosing";
  }

  async #finish({ line }: Try): Promise<void> {
    this.state = "solved";
    this.#report("solved");
    this.#listener.onSolved();
    const isFinished = await this.#linePlayer.play(line);
    if (isFinished) this.#environment.playSound({ kind: "win", seeds: 0 });
  }

  #report(result: PuzzleResult): void {
    if (this.result !== null) return;
    this.result = result;
    this.#listener.onResult(result);
  }
}
