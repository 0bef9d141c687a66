// A game on this device, against the computer or between two people.
//
// Opening it stores nothing. Each change is made to the game as it is stored now, and is saved before it
// is shown, so neither another tab nor a reload in mid-move loses anything. Each also aborts the work that
// was begun for the game as it stood, so a late answer from the engine is never played.

import { isSameGame, letter, moverOf, other, upTo, withMoves } from "../core/game";
import type { EarlyEnd, MatchView, MoveValue, Series, Side } from "../core/wire";
import type { Environment } from "../environment";
import { GameDisplay } from "../game/display.svelte";
import { randomId } from "../platform/random";
import { Bin } from "../state/bin";
import { notePlayToday } from "../state/days";
import { errorText, t } from "../text";
import { earlierGames, nextGame } from "./next-game";
import { playersOf } from "./players";
import { newSavedGame, type SavedGame, SavedGames, type Setup, TOP_LEVEL } from "./saved";

// All in milliseconds.
const THINKING_TIME = 1500;
const HINT_TIME = 700;
/** Starting the engine's worker stalls the page, so the move before is given time to be drawn. */
const DRAWING_TIME = 40;
/** To take in one move before the reply begins. With no animation, this is all the time there is. */
const PAUSE_BEFORE_REPLY = { slow: 1200, normal: 800, brisk: 400, fast: 300, instant: 1000 };
const REPLAY_POLL = 100;

/** The engine's random choices follow from this many digits of the game's id, so they can be repeated. */
const RANDOM_SEED_DIGITS = 8;

export interface LocalGameListener {
  /** It is now the game that Play opens on. */
  onSave?(): void;
  onFinish?(saved: SavedGame): void;
}

export class LocalGame {
  saved: SavedGame;
  readonly display: GameDisplay;
  hint: MoveValue | null = $state.raw(null);
  isFindingHint = $state(false);
  /** Why the engine gave no move or hint. */
  engineError: string | null = $state(null);
  /** Whether the last move is being shown for the first time, and not replayed. */
  #isShowingNewMove = $state(false);
  #work = new AbortController();
  readonly #environment: Environment;
  readonly #listener: LocalGameListener;
  readonly #games: SavedGames;
  readonly #bin: Bin;

  /** The game need not be stored yet. */
  constructor(saved: SavedGame, environment: Environment, listener: LocalGameListener = {}) {
    this.#environment = environment;
    this.#listener = listener;
    this.#games = new SavedGames(environment);
    this.#bin = new Bin(environment.persistence);
    this.saved = $state.raw(saved);
    this.display = new GameDisplay(saved.game, environment);
  }

  get isComputersTurn(): boolean {
    const { outcome, turn } = this.display.view;
    return !outcome && turn === this.saved.computer;
  }

  get isDownloadingEngine(): boolean {
    return this.#environment.engine.isDownloading;
  }

  /** Only once the last move has been shown, so that nothing gives the result away. */
  get isOver(): boolean {
    return this.display.view.outcome !== null && !this.#isShowingNewMove;
  }

  get series(): Series {
    const earlier = earlierGames(this.saved);
    return this.isOver ? this.#environment.rules.seriesIncluding(earlier, this.saved.game) : earlier;
  }

  /** Null for a game that is not part of a match. */
  get match(): MatchView | null {
    const { match, game } = this.saved;
    return match && this.#environment.rules.matchIncluding(match, this.isOver ? game : upTo(game, 0));
  }

  get canUndo(): boolean {
    return this.saved.game.end !== null || this.#lastPlyByPerson() >= 0;
  }

  /** Whether the board waits for a person's move. */
  get awaitsPerson(): boolean {
    return !this.display.view.outcome && !this.isComputersTurn && !this.#isShowingNewMove;
  }

  /** The side that must win, while there is cause to offer to stop the game. */
  get certainWinner(): Side | null {
    return this.awaitsPerson && !this.saved.playsOn ? this.display.view.certain : null;
  }

  /** Lets the computer move if it is its turn, and follows other tabs. Returns how to stop. */
  open(): () => void {
    const unwatch = this.#environment.persistence.watchOtherTabs(() => this.#reload());
    this.letComputerMove();
    return () => {
      this.#work.abort();
      unwatch();
    };
  }

  /** If the tab that owed the computer's move was closed, this one makes it. */
  wake(): void {
    this.#reload();
    this.letComputerMove();
  }

  startNew(setup: Setup): void {
    this.#switchTo(this.#games.begin(newSavedGame(setup)));
  }

  /** Goes on from a finished game. Asked twice, as from two tabs, it leads to the same game. */
  startNext(): void {
    const wasBehind = this.#reload();
    if (wasBehind || !this.display.view.outcome) return;
    const begun = this.#nextAlreadyBegun();
    if (begun) {
      this.#games.makeLatest(begun.id);
      this.#switchTo(begun);
      return;
    }
    const next = nextGame(this.saved, this.#environment.rules);
    this.#games.item(this.saved.id).write({ ...this.saved, next: next.id });
    this.#switchTo(this.#games.begin(next));
  }

  async play(hole: number): Promise<void> {
    const wasBehind = this.#reload();
    if (wasBehind) return;
    const move = letter(hole);
    const { game, undone, playsOn } = this.saved;
    if (!this.isComputersTurn) notePlayToday(this.#environment.persistence);
    const isPlayedAgain = undone.startsWith(move);
    if (!isPlayedAgain) this.#keepUndoneLine();
    this.#save({
      game: withMoves(game, move),
      undone: isPlayedAgain ? undone.slice(1) : "",
      // To move is to turn the offer down.
      playsOn: playsOn || this.certainWinner !== null,
    });

    const { signal } = this.#work;
    this.#isShowingNewMove = true;
    const animation = this.display.animate(this.saved.game);
    this.letComputerMove(animation);
    this.#reportIfFinished();
    await animation;
    if (signal.aborted) return;
    this.#isShowingNewMove = false;
    this.#soundResult();
  }

  /**
   * Takes back an early ending, or else every move since a person last chose one. A finished game keeps
   * its result: play goes on in a copy.
   */
  undo(): void {
    const wasBehind = this.#reload();
    if (wasBehind || !this.canUndo) return;
    const { game, undone } = this.saved;
    const ply = game.end ? game.moves.length : this.#lastPlyByPerson();
    const changes = { game: upTo(game, ply), undone: game.moves.slice(ply) + undone };
    if (this.display.view.outcome) {
      this.#save({
        ...changes,
        id: secondTryId(this.saved),
        undone: "",
        isSecondTry: true,
        next: null,
        appraisal: null,
      });
    } else {
      this.#save(changes);
    }
    this.#showAndContinue();
  }

  /** Puts back all that `undo` took. */
  redo(): void {
    const wasBehind = this.#reload();
    if (wasBehind) return;
    const game = withMoves(this.saved.game, this.saved.undone);
    if (this.display.view.outcome || !this.#environment.rules.isLegal(game)) return;
    this.#save({ game, undone: "" });
    this.#showAndContinue();
  }

  /** Whether the bin has an earlier version, such as one with moves that were undone and then given up. */
  hasCopyInBin(): boolean {
    return this.#bin.hasCopyOf(this.#games.nameOf(this.saved.id));
  }

  resign(side: Side): void {
    this.#end({ reason: "resignation", winner: other(side) });
  }

  stopDecidedGame(): void {
    this.#end({ reason: "agreement", winner: this.display.view.certain });
  }

  playOn(): void {
    const wasBehind = this.#reload();
    if (!wasBehind) this.#save({ playsOn: true });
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
  askEngineAgain(): void {
    if (this.isComputersTurn) this.letComputerMove();
    else this.findHint();
  }

  /** Does nothing on a person's turn. The computer thinks while the move before is still being shown. */
  async letComputerMove(animation?: Promise<void>): Promise<void> {
    if (!this.isComputersTurn) return;
    const { timer, speed } = this.#environment;
    const { signal } = this.#work;
    if (this.saved.level === TOP_LEVEL) this.#environment.prepareTables(this.saved.game.rules);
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

  /** Puts the game as it stood before Undo in the bin, unless a person is giving up just one move. */
  #keepUndoneLine(): void {
    const { id, game, undone, computer } = this.saved;
    const undoneByPerson = [...undone].filter((move) => moverOf(move) !== computer);
    if (undoneByPerson.length <= 1) return;
    const beforeUndo = { ...this.saved, game: withMoves(game, undone), undone: "" };
    const { south, north } = playersOf(this.saved);
    const title = t.play.beforeUndo(south, north, beforeUndo.game.moves.length);
    this.#bin.keepCopy(this.#games.nameOf(id), beforeUndo, title);
  }

  /** -1 if there is none. */
  #lastPlyByPerson(): number {
    const { game, computer } = this.saved;
    const isByPerson = [...game.moves].map((move) => moverOf(move) !== computer);
    return isByPerson.lastIndexOf(true);
  }

  /**
   * Takes up the game as it is stored now. Says whether the board was behind, in which case what the
   * player just asked for was meant for another position.
   */
  #reload(): boolean {
    const stored = this.#games.item(this.saved.id).read() ?? this.saved;
    if (isSameGame(stored.game, this.saved.game)) {
      this.saved = stored;
      return false;
    }
    this.#adopt(stored);
    this.display.show(stored.game);
    return true;
  }

  /** A match has one next game. Outside one, a game that is over already is no use to play again. */
  #nextAlreadyBegun(): SavedGame | null {
    const begun = this.saved.next ? this.#games.item(this.saved.next).read() : null;
    if (!begun) return null;
    const isInSameMatch = Boolean(begun.match?.played);
    return isInSameMatch || !this.#environment.rules.view(begun.game).outcome ? begun : null;
  }

  #switchTo(saved: SavedGame): void {
    this.#adopt(saved);
    this.#listener.onSave?.();
    this.#showAndContinue();
  }

  #end(end: EarlyEnd): void {
    const wasBehind = this.#reload();
    if (wasBehind || this.display.view.outcome) return;
    this.#keepUndoneLine();
    this.#save({ game: { ...this.saved.game, end }, undone: "" });
    this.display.show(this.saved.game);
    this.#reportIfFinished();
    this.#soundResult();
  }

  #reportIfFinished(): void {
    if (this.display.view.outcome) this.#listener.onFinish?.(this.saved);
  }

  #soundResult(): void {
    const winner = this.display.view.outcome?.winner;
    if (winner && winner !== this.saved.computer) this.#environment.playSound({ kind: "win", seeds: 0 });
  }

  #showAndContinue(): void {
    this.display.show(this.saved.game);
    this.letComputerMove();
  }

  #save(changes: Partial<SavedGame>): void {
    this.#adopt(this.#games.save({ ...this.saved, ...changes }));
    this.#listener.onSave?.();
  }

  #adopt(saved: SavedGame): void {
    this.#work.abort();
    this.#work = new AbortController();
    this.saved = saved;
    this.hint = null;
    this.isFindingHint = false;
    this.engineError = null;
    this.#isShowingNewMove = false;
  }
}

/** It starts as the game's own does, so that the computer answers the same moves in the same way. */
function secondTryId({ id }: SavedGame): string {
  return id.slice(0, RANDOM_SEED_DIGITS) + randomId().slice(RANDOM_SEED_DIGITS);
}
