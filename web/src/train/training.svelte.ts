// One game of training. The learner has a forced win, and must keep it at every turn.

import { letter, other, withMoves } from "../core/game";
import type { GameText, GameView, Side } from "../core/wire";
import type { Environment } from "../environment";
import { GameDisplay } from "../game/display.svelte";
import { LinePlayer } from "../game/line-player";
import { throwIfAborted } from "../platform/abort";
import { notePlayToday } from "../state/days";
import { errorText, t } from "../text/later";
import { type Coach, NotProved } from "./coach";
import { type Found, noteFound, noteMissed } from "./misses";
import { isWinning, type SolvedMove } from "./repertoire";

/** In milliseconds, between the learner's move and the answer. */
const PAUSE = 500;

/**
 * - `waiting`: moves are being shown or proved, and the learner's turn is next.
 * - `slipped`: the learner's move gave up the win.
 * - `stuck`: a value could not be proved, so play cannot go on.
 * - `unwinnable`: the game began where there is no win, as a link may have it.
 */
export type TrainingState = "waiting" | "choosing" | "slipped" | "won" | "stuck" | "unwinnable";

/** A move of the learner's, with those that there were to choose among. */
export interface Tried {
  chosen: SolvedMove;
  among: SolvedMove[];
}

function winnerIn({ outcome, certain }: GameView): Side | null {
  return outcome ? outcome.winner : certain;
}

export class Training {
  readonly display: GameDisplay;
  /** The learner's. */
  readonly side: Side;
  state: TrainingState = $state("waiting");
  /** The game as it stood at the start of the learner's latest turn. */
  turn: GameText;
  /** Those of this turn. */
  moves: SolvedMove[] = $state.raw([]);
  tried: Tried | null = $state.raw(null);
  /** After a slip, the best play that follows it, once that is known. */
  refutation: string | null = $state(null);
  isHinted = $state(false);
  /** In how many turns the learner slipped or took a hint. */
  misses = $state(0);
  /** If the learner's latest move was in a position that was due. */
  found: Found | null = $state.raw(null);
  /** Whether every move of the learner's was made here, and not before a reload or in a link. */
  readonly isWholeGame: boolean;
  /** Why it is stuck. */
  problem = $state("");
  /** Whether this turn has been counted, as found or as missed. */
  #isCounted = false;
  #step = new AbortController();
  readonly #linePlayer: LinePlayer;
  readonly #coach: Coach;
  readonly #environment: Environment;

  /** The learner is to move in `game`, or else after `opening`, which is then shown first. */
  constructor(game: GameText, opening: string, coach: Coach, environment: Environment) {
    this.display = new GameDisplay(game, environment);
    const { view } = this.display;
    // A game that has been won opens again as it ended.
    this.side = winnerIn(view) ?? (opening ? other(view.turn) : view.turn);
    this.isWholeGame = game.moves.length <= 1;
    this.turn = $state.raw(withMoves(game, opening));
    this.#linePlayer = new LinePlayer(this.display, environment);
    this.#coach = coach;
    this.#environment = environment;
  }

  begin(): Promise<void> {
    this.#environment.prepareTables(this.turn.rules);
    return this.#runStep(async (signal) => {
      await this.#showAfterPause(this.turn.moves.slice(this.display.game.moves.length), signal);
      await this.#startTurn(signal);
    });
  }

  async play(hole: number): Promise<void> {
    const chosen = this.moves.find(({ move }) => move === letter(hole));
    if (!chosen || this.state !== "choosing") return;
    this.tried = { chosen, among: this.moves };
    this.found = null;
    this.#count(isWinning(chosen));
    await this.#runStep((signal) =>
      isWinning(chosen) ? this.#defend(chosen, signal) : this.#refute(chosen, signal),
    );
  }

  /** Goes back to the start of the turn. */
  retry(): Promise<void> {
    this.tried = null;
    return this.#runStep(async (signal) => {
      this.display.show(this.turn);
      await this.#startTurn(signal);
    });
  }

  takeHint(): void {
    if (this.state === "slipped") this.retry();
    this.isHinted = true;
    if (!this.moves.every(isWinning)) this.#count(false);
  }

  stop(): void {
    this.#step.abort();
    this.#linePlayer.stop();
  }

  /** A step ends any that is under way. */
  async #runStep(step: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.stop();
    this.#step = new AbortController();
    const { signal } = this.#step;
    this.state = "waiting";
    try {
      await step(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.problem = error instanceof NotProved ? t.train.notProved : errorText(error);
      this.state = "stuck";
    }
  }

  async #startTurn(signal: AbortSignal): Promise<void> {
    if (this.#isDecided()) {
      this.state = winnerIn(this.display.view) ? "won" : "unwinnable";
      return;
    }
    const moves = await this.#coach.solve(this.turn, signal);
    throwIfAborted(signal);
    this.moves = moves;
    this.state = moves.some(isWinning) ? "choosing" : "unwinnable";
  }

  async #defend(chosen: SolvedMove, signal: AbortSignal): Promise<void> {
    await this.#show(chosen.move, signal);
    if (!this.#isDecided()) {
      await this.#showAfterPause(await this.#coach.answer(this.turn, chosen, signal), signal);
    }
    if (this.#isDecided()) {
      this.state = "won";
      this.#environment.playSound({ kind: "win", seeds: 0 });
      return;
    }
    this.turn = this.display.game;
    this.isHinted = false;
    this.#isCounted = false;
    await this.#startTurn(signal);
  }

  async #refute(chosen: SolvedMove, signal: AbortSignal): Promise<void> {
    this.state = "slipped";
    this.refutation = null;
    const answer = this.#coach.answer(this.turn, chosen, signal);
    const [refutation] = await Promise.all([answer, this.#show(chosen.move, signal)]);
    throwIfAborted(signal);
    this.refutation = refutation;
    await this.#showAfterPause(refutation, signal);
  }

  /** Every move on the board has kept the win, so a game that is decided is the learner's. */
  #isDecided(): boolean {
    const { outcome, certain } = this.display.view;
    return outcome !== null || certain !== null;
  }

  async #showAfterPause(moves: string, signal: AbortSignal): Promise<void> {
    if (moves) await this.#environment.timer.sleep(PAUSE, signal);
    await this.#show(moves, signal);
  }

  async #show(moves: string, signal: AbortSignal): Promise<void> {
    throwIfAborted(signal);
    await this.#linePlayer.play(moves);
    throwIfAborted(signal);
  }

  /** Only the first try of a turn counts. */
  #count(isFound: boolean): void {
    if (this.#isCounted) return;
    this.#isCounted = true;
    const { persistence } = this.#environment;
    notePlayToday(persistence);
    if (isFound) {
      this.found = noteFound(persistence, this.turn.moves, new Date());
    } else {
      noteMissed(persistence, this.turn.moves, new Date());
      this.misses++;
    }
  }
}
