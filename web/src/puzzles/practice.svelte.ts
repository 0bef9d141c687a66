// A sitting at one game's puzzles: the one that is open, the next, and what is stored of the results.

import type { Environment } from "../environment";
import type { AyoGame } from "../game/ayo-games";
import { dayOf, notePlayToday, storedDays } from "../state/days";
import type { Persistence } from "../state/storage";
import type { PuzzleRequest } from "./address";
import { Attempt } from "./attempt.svelte";
import { dailyPuzzle, nextPuzzle } from "./choosing";
import { MISTAKES, noteMistakeSolved, ownMistakes, waitingMistakes } from "./mistakes";
import { type PuzzleResult, readProgress, storedProgress, withResult } from "./progress";
import type { Puzzle } from "./puzzle";

export function isDailyDone(persistence: Persistence, game: AyoGame, day: string): boolean {
  return storedDays(persistence).read()?.[day]?.includes(game) ?? false;
}

export class Practice {
  readonly game: AyoGame;
  readonly puzzles: Puzzle[];
  /** Null for any. */
  theme: string | null = $state(null);
  /** Null if there is no such puzzle as was asked for. */
  attempt: Attempt | null = $state.raw(null);
  today = $state(dayOf(new Date()));
  /** The ids of those whose answers were reached in this sitting, so that they need a later one. */
  readonly #finished = new Set<string>();
  readonly #seen: string[];
  readonly #environment: Environment;

  /** The id of each puzzle that is opened is added to `seen`. */
  constructor(request: PuzzleRequest, puzzles: Puzzle[], seen: string[], environment: Environment) {
    this.game = request.game;
    this.puzzles = puzzles;
    this.theme = request.theme ?? null;
    this.#seen = seen;
    this.#environment = environment;
    const isKnownTheme = !this.theme || this.theme === MISTAKES || this.#candidates().length > 0;
    if (!isKnownTheme) return;
    if (request.isDaily) this.openDaily();
    else if (request.id) this.#open(this.#find(request.id));
    else this.openNext();
  }

  get isOnDaily(): boolean {
    return this.attempt?.puzzle === dailyPuzzle(this.puzzles, this.today);
  }

  /** What opens this puzzle again. */
  get request(): PuzzleRequest {
    const { game, theme } = this;
    return { game, theme, isDaily: this.isOnDaily && !theme, id: this.attempt?.puzzle.id };
  }

  openDaily(): void {
    this.today = dayOf(new Date());
    this.theme = null;
    this.#open(dailyPuzzle(this.puzzles, this.today));
  }

  openNext(): void {
    const progress = readProgress(this.#environment.persistence, this.game);
    this.#open(nextPuzzle(this.#candidates(), progress, this.#seen));
  }

  /** A page that stays open overnight moves on to the new day's puzzle, unless the old one is under way. */
  noticeDate(): void {
    if (this.today === dayOf(new Date())) return;
    const isUnderWay = this.attempt?.tried && this.attempt.state !== "solved";
    if (this.isOnDaily && !isUnderWay) this.openDaily();
    this.today = dayOf(new Date());
  }

  #candidates(): Puzzle[] {
    const { theme } = this;
    if (theme === MISTAKES) {
      return waitingMistakes(this.game, this.#environment).filter(({ id }) => !this.#finished.has(id));
    }
    return theme ? this.puzzles.filter((puzzle) => puzzle.themes.includes(theme)) : this.puzzles;
  }

  #find(id: string): Puzzle | undefined {
    const puzzles = this.theme === MISTAKES ? ownMistakes(this.game, this.#environment) : this.puzzles;
    return puzzles.find((puzzle) => puzzle.id === id);
  }

  #open(puzzle: Puzzle | undefined): void {
    this.attempt?.stop();
    if (!puzzle) {
      this.attempt = null;
      return;
    }
    this.#seen.push(puzzle.id);
    const day = this.today;
    this.attempt = new Attempt(puzzle, this.#environment, {
      onResult: (result) => this.#record(puzzle, result),
      onSolved: () => {
        this.#finished.add(puzzle.id);
        this.#noteIfDaily(puzzle, day);
      },
    });
  }

  #record(puzzle: Puzzle, result: PuzzleResult): void {
    const { persistence } = this.#environment;
    notePlayToday(persistence);
    if (puzzle.goal.kind !== "improve") {
      storedProgress(persistence, this.game).update((progress) => withResult(progress, puzzle, result));
    } else if (result === "solved") {
      noteMistakeSolved(persistence, puzzle);
    }
  }

  /** `day` is when it was opened. */
  #noteIfDaily(puzzle: Puzzle, day: string): void {
    if (puzzle !== dailyPuzzle(this.puzzles, day)) return;
    storedDays(this.#environment.persistence).update((days) => ({
      ...days,
      [day]: [...new Set(days?.[day]).add(this.game)],
    }));
  }
}
