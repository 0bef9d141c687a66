// All that the trainer knows of a position. It comes from the repertoire, or the engine proves it on the spot.
// An estimate is never used.

import { letter, withMoves } from "../core/game";
import type { GameText } from "../core/wire";
import type { Environment } from "../environment";
import { pickAny } from "../platform/random";
import { bestOf, isWinning, type Repertoire, type SolvedMove } from "./repertoire";

/** In milliseconds. */
const SLICE = 300;
const MOST_SLICES = 60;
/** How many moves are shown of the best play after a mistake. */
const REFUTATION_MOVES = 3;

/** The engine ran out of time, or was no longer wanted. */
export class NotProved extends Error {}

export class Coach {
  readonly #repertoire: Repertoire;
  readonly #environment: Environment;

  constructor(repertoire: Repertoire, environment: Environment) {
    this.#repertoire = repertoire;
    this.#environment = environment;
  }

  /** One of the first moves with which South loses. */
  wrongOpening(): string {
    const firstMoves = this.#repertoire.get("") ?? [];
    return pickAny(firstMoves.filter(({ value }) => value < 0)).move;
  }

  /** Every legal move of a game that is not over. */
  async solve(game: GameText, signal: AbortSignal): Promise<SolvedMove[]> {
    const known = this.#repertoire.get(game.moves);
    if (known) return known;
    for (let slice = 0; slice < MOST_SLICES && !signal.aborted; slice++) {
      const { moves } = await this.#environment.engine.analyse({ game, milliseconds: SLICE });
      if (moves.every(({ exact }) => exact)) {
        return moves.map(({ hole, value }) => ({ move: letter(hole), value, sequel: "" }));
      }
    }
    throw new NotProved();
  }

  /**
   * What to play after one of the learner's moves from `game`: a stubborn reply if it wins, and otherwise
   * the best play that shows why it does not.
   */
  async answer(game: GameText, tried: SolvedMove, signal: AbortSignal): Promise<string> {
    const after = withMoves(game, tried.move);
    if (!isWinning(tried)) return tried.sequel || this.#bestPlay(after, REFUTATION_MOVES, signal);
    return tried.sequel ? pickAny([...tried.sequel]) : this.#bestPlay(after, 1, signal);
  }

  async #bestPlay(game: GameText, mostMoves: number, signal: AbortSignal): Promise<string> {
    let line = "";
    while (line.length < mostMoves) {
      const soFar = withMoves(game, line);
      if (this.#environment.rules.view(soFar).outcome) break;
      line += pickAny(bestOf(await this.solve(soFar, signal))).move;
    }
    return line;
  }
}
