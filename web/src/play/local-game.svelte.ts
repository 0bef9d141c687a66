// The current game on this device, against the computer or between two people.
//
// Each change is saved before it is shown, so a reload in mid-move loses nothing. Each also aborts the
// work that was begun for the game as it stood, so a late answer from the engine is never played.

import { letter, moverOf, other, upTo, withMoves } from "../core/game";
import type { EarlyEnd, GameText, MoveValue, Series, Side } from "../core/wire";
import type { Environment } from "../environment";
import { GameDisplay } from "../game/display.svelte";
import { errorText } from "../text";
import {
  earlierGames,
  FIRST_SETUP,
  newSavedGame,
  rematch,
  type SavedGame,
  SavedGames,
  type Setup,
  TOP_LEVEL,
} from "./saved";

// All in milliseconds.
const THINKING_TIME = 1500;
const HINT_TIME = 700;
/** Starting the engine's worker stalls the page, so the move before is given time to be drawn. */
const DRAWING_TIME = 40;
/** To take in one move before the reply begins. */
const PAUSE_BEFORE_REPLY = { slow: 1200, normal: 800, fast: 350, instant: 0 };
const REPLAY_POLL = 100;

/** The engine's random choices follow from this many digits of the game's id, so they can be repeated. */
const RANDOM_SEED_DIGITS = 8;

export class LocalGame {
  saved: SavedGame;
  readonly display: GameDisplay;
  hint: MoveValue | null = $state.raw(null);
  isFindingHint = $state(false);
  /** Why the engine gave no move or hint. */
  engineError: string | null = $state(null);
  #work = new AbortController();
  readonly #environment: Environment;
  readonly #games: SavedGames;

  constructor(environment: Environment) {
    this.#environment = environment;
    this.#games = new SavedGames(environment);
    const saved = this.#games.current.read() ?? newSavedGame(FIRST_SETUP);
    this.saved = $state.raw(saved);
    this.display = new GameDisplay(saved.game, environment);
  }

  get isComputersTurn(): boolean {
    const { outcome, turn } = this.display.view;
    return !outcome && turn === this.saved.computer;
  }

  /** Only once the last move has been shown, so that nothing gives the result away. */
  get isOver(): boolean {
    return this.display.view.outcome !== null && !this.display.isAnimating;
  }

  get standing(): Series {
    const earlier = earlierGames(this.saved);
    return this.isOver ? this.#environment.rules.seriesIncluding(earlier, this.saved.game) : earlier;
  }

  get canUndo(): boolean {
    return this.saved.game.end !== null || this.#lastPlyByPerson() >= 0;
  }

  /** Whether the board waits for a person's move. */
  get awaitsPerson(): boolean {
    return !this.isComputersTurn && !this.display.isAnimating;
  }

  /** The side that must win, while there is cause to offer to stop the game. */
  get certainWinner(): Side | null {
    return this.awaitsPerson && !this.saved.playsOn ? this.display.view.certain : null;
  }

  /** Lets the computer move if it is its turn, and follows other tabs. Returns how to stop. */
  open(): () => void {
    const { current } = this.#games;
    const unwatch = current.watch(() => {
      this.#adopt(current.read() ?? this.saved);
      this.display.show(this.saved.game);
    });
    this.letComputerMove();
    return () => {
      this.#work.abort();
      unwatch();
    };
  }

  startNew(setup: Setup): void {
    this.#start(newSavedGame(setup));
  }

  startRematch(): void {
    this.#start(rematch(this.saved, this.#environment.rules));
  }

  play(hole: number): void {
    const game = withMoves(this.saved.game, letter(hole));
    this.#save(game);
    this.letComputerMove(this.display.animate(game));
  }

  /** Takes back an early ending, or else every move since a person last chose one. */
  undo(): void {
    const { game } = this.saved;
    this.#save(upTo(game, game.end ? game.moves.length : this.#lastPlyByPerson()));
    this.#showAndContinue();
  }

  /** Between two people, it is the side to move that resigns. */
  resign(): void {
    this.#end({ reason: "resignation", winner: this.saved.computer ?? other(this.display.view.turn) });
  }

  stopDecidedGame(): void {
    this.#end({ reason: "agreement", winner: this.display.view.certain });
  }

  playOn(): void {
    this.saved = { ...this.saved, playsOn: true };
    this.#games.current.write(this.saved);
  }

  async findHint(): Promise<void> {
    const { signal } = this.#work;
    this.isFindingHint = true;
    const hint = await this.#chooseMove(TOP_LEVEL, HINT_TIME, signal);
    if (signal.aborted) return;
    this.hint = hint;
    this.isFindingHint = false;
  }

  /** Asks the engine again for what it failed to give. */
  retry(): void {
    if (this.isComputersTurn) this.letComputerMove();
    else this.findHint();
  }

  /** Does nothing on a person's turn. The computer thinks while the move before is still being shown. */
  async letComputerMove(animation?: Promise<void>): Promise<void> {
    if (!this.isComputersTurn) return;
    const { timer, speed } = this.#environment;
    const { signal } = this.#work;
    const thinking = this.#chooseMove(this.saved.level, THINKING_TIME, signal);
    await animation;
    await timer.sleep(PAUSE_BEFORE_REPLY[speed()]);
    const choice = await thinking;

    // The player may have asked for a replay meanwhile.
    while (this.display.isAnimating && !signal.aborted) await timer.sleep(REPLAY_POLL);
    if (choice && !signal.aborted) this.play(choice.hole);
  }

  /** Null if the engine fails. */
  async #chooseMove(level: number, milliseconds: number, signal: AbortSignal): Promise<MoveValue | null> {
    const { engine, timer } = this.#environment;
    const { game, id } = this.saved;
    const seed = Number.parseInt(id.slice(0, RANDOM_SEED_DIGITS), 16);
    this.engineError = null;
    await timer.sleep(DRAWING_TIME);
    try {
      return await engine.choose({ game, level, seed, milliseconds });
    } catch (error) {
      if (!signal.aborted) this.engineError = errorText(error);
      return null;
    }
  }

  /** -1 if there is none. */
  #lastPlyByPerson(): number {
    const { game, computer } = this.saved;
    return [...game.moves].findLastIndex((move) => moverOf(move) !== computer);
  }

  #start(saved: SavedGame): void {
    this.#games.makeCurrent(saved);
    this.#adopt(saved);
    this.#showAndContinue();
  }

  #end(end: EarlyEnd): void {
    this.#save({ ...this.saved.game, end });
    this.#showAndContinue();
  }

  #showAndContinue(): void {
    this.display.show(this.saved.game);
    this.letComputerMove();
  }

  #save(game: GameText): void {
    this.#adopt({ ...this.saved, game });
    this.#games.current.write(this.saved);
  }

  #adopt(saved: SavedGame): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.saved = saved;
    this.hint = null;
    this.isFindingHint = false;
    this.engineError = null;
  }
}
