// A player's go at one puzzle. It needs no engine, since the line after every move was proved beforehand.

import { letter, moverOf, newGame, withMoves } from "../core/game";
import type { GameText, Side } from "../core/wire";
import type { Environment } from "../environment";
import { GameDisplay } from "../game/display.svelte";
import type { Candidate, Puzzle } from "./collection";
import { type Progress, PuzzleProgress } from "./progress";

/** In milliseconds. Even with no animation, each move of a line must be seen. */
const PAUSE_BETWEEN_MOVES = 700;
const PAUSE_BETWEEN_INSTANT_MOVES = 400;

/** The final margin that each goal needs. */
const LEAST_VALUE = { win: 1, draw: 0 };

export class Attempt {
  readonly puzzle: Puzzle;
  readonly display: GameDisplay;
  /** The player's. */
  readonly side: Side;
  /** `replying` is while a right move and the opponent's reply are shown, with more to find after them. */
  state: "choosing" | "replying" | "wrong" | "solved" = $state("choosing");
  /** The player's own. A puzzle has one entry of `steps` for each turn. */
  turnsDone = $state(0);
  tried: Candidate | null = $state.raw(null);
  isHinted = $state(false);
  progress: Progress;
  #startOfTurn: GameText;
  #playback = new AbortController();
  readonly #storedProgress: PuzzleProgress;
  readonly #environment: Environment;

  constructor(puzzle: Puzzle, environment: Environment) {
    this.puzzle = puzzle;
    this.#environment = environment;
    this.#storedProgress = new PuzzleProgress(environment.persistence);
    this.progress = $state.raw(this.#storedProgress.read());
    this.#startOfTurn = newGame(puzzle.rules, puzzle.position);
    this.display = new GameDisplay(this.#startOfTurn, environment);
    this.side = this.display.view.turn;
  }

  get best(): Candidate | undefined {
    return this.puzzle.steps[this.turnsDone]?.[0];
  }

  async play(hole: number): Promise<void> {
    const { steps, goal } = this.puzzle;
    const tried = steps[this.turnsDone]?.find((candidate) => candidate.move === letter(hole));
    if (!tried) return;
    this.tried = tried;

    if (tried === this.best && this.turnsDone + 1 < steps.length) {
      await this.#goToNextTurn(tried.line);
    } else if (tried.value >= LEAST_VALUE[goal]) {
      this.state = "solved";
      this.progress = this.#storedProgress.record(this.puzzle, "solved");
      await this.#showMoves([tried.move]);
    } else {
      this.state = "wrong";
      this.progress = this.#storedProgress.record(this.puzzle, "failed");
      await this.#showMoves(tried.line);
    }
  }

  retry(): void {
    this.stop();
    this.tried = null;
    this.state = "choosing";
    this.display.show(this.#startOfTurn);
  }

  /** A hint counts as a failure. */
  takeHint(): void {
    this.isHinted = true;
    this.progress = this.#storedProgress.record(this.puzzle, "failed");
  }

  /** Ends the line that is being shown. */
  stop(): void {
    this.#playback.abort();
  }

  async #goToNextTurn(line: string[]): Promise<void> {
    this.state = "replying";
    const nextOwnMove = line.findIndex((move, ply) => ply > 0 && moverOf(move) === this.side);
    const isFinished = await this.#showMoves(nextOwnMove < 0 ? line : line.slice(0, nextOwnMove));
    if (!isFinished) return;
    this.#startOfTurn = this.display.game;
    this.turnsDone++;
    this.isHinted = false;
    this.state = "choosing";
  }

  /** Says whether it was left to finish. */
  async #showMoves(moves: string[]): Promise<boolean> {
    const { timer, speed } = this.#environment;
    this.stop();
    this.#playback = new AbortController();
    const { signal } = this.#playback;
    for (const [ply, move] of moves.entries()) {
      if (ply > 0)
        await timer.sleep(speed() === "instant" ? PAUSE_BETWEEN_INSTANT_MOVES : PAUSE_BETWEEN_MOVES);
      if (signal.aborted) return false;
      await this.display.animate(withMoves(this.display.game, move));
    }
    return !signal.aborted;
  }
}
