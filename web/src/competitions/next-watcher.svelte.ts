// Asks what is next for each player on this device, whichever page is open, and opens their game.

import { SvelteMap } from "svelte/reactivity";
import { Refused } from "../core/server";
import type { NextView } from "../generated/server";
import { Seats } from "../online/seats";
import type { Timer } from "../platform/timer";
import type { Persistence } from "../state/storage";
import { Entries, type Entry, type HeldPlayer } from "./entries";

// All in milliseconds.
const BETWEEN_ASKING = 2000;
/** A competition that the device has had nothing to do with for this long is asked about less often. */
const QUIET_AFTER = 3 * 60 * 60 * 1000;
const BETWEEN_ASKING_WHEN_QUIET = 60_000;

export interface NextEnvironment {
  persistence: Persistence;
  timer: Timer;
  fetchNext(id: string, token: string): Promise<NextView>;
  /** The competition whose page is open. */
  openCompetitionId(): string | undefined;
  /** Goes to a game, unless the player is busy or not looking. Says whether it did. */
  tryOpening(gameId: string): boolean;
  /** Called for each game that is new to the device, once its seat is stored. */
  onNewGame(gameId: string): void;
}

export class NextWatcher {
  /** By token, the server's latest answer. */
  readonly answers = new SvelteMap<string, NextView | Refused>();
  isLost = $state(false);
  /** A player who leaves a game is not pulled back into it. */
  readonly #openedGames = new Set<string>();
  readonly #lastAsked = new Map<string, number>();
  readonly #environment: NextEnvironment;
  readonly #entries: Entries;
  readonly #seats: Seats;

  constructor(environment: NextEnvironment) {
    this.#environment = environment;
    this.#entries = new Entries(environment.persistence);
    this.#seats = new Seats(environment.persistence);
  }

  /** It runs for as long as the app does. */
  async start(): Promise<void> {
    for (;;) {
      await this.refresh();
      await this.#environment.timer.sleep(BETWEEN_ASKING);
    }
  }

  async refresh(): Promise<void> {
    for (const entry of this.#entries.newestFirst().filter((entry) => this.#isDue(entry))) {
      this.#lastAsked.set(entry.id, this.#environment.timer.now());
      for (const player of entry.players) await this.#ask(entry, player);
    }
  }

  noteOpened(gameId: string): void {
    this.#openedGames.add(gameId);
  }

  #isDue({ id, isOver, active }: Entry): boolean {
    const { timer, openCompetitionId } = this.#environment;
    if (id === openCompetitionId()) return true;
    const isQuiet = Date.now() - active > QUIET_AFTER;
    if (!isQuiet && !isOver) return true;
    // The organiser may yet take up again a competition that has only just ended.
    if (isQuiet && isOver) return false;
    return timer.now() - (this.#lastAsked.get(id) ?? Number.NEGATIVE_INFINITY) >= BETWEEN_ASKING_WHEN_QUIET;
  }

  async #ask({ id }: Entry, { token }: HeldPlayer): Promise<void> {
    let next: NextView;
    try {
      next = await this.#environment.fetchNext(id, token);
    } catch (error) {
      const isFinal = error instanceof Refused && [403, 404].includes(error.status);
      this.isLost = !isFinal;
      if (isFinal) this.answers.set(token, error);
      if (isFinal && error.status === 404) this.#entries.amend(id, { isOver: true });
      return;
    }
    this.isLost = false;
    this.answers.set(token, next);
    this.#entries.amend(id, { name: next.terms.name, isOver: next.over });
    if (next.game) this.#goToGame(id, token, next.game);
  }

  #goToGame(competitionId: string, token: string, { id, side }: NonNullable<NextView["game"]>): void {
    const held = this.#seats.in(id).read();
    if (held?.token !== token && held?.spare?.token !== token) {
      this.#seats.take({ id, token, side });
      this.#entries.amend(competitionId, { active: Date.now() });
      this.#environment.onNewGame(id);
    }
    if (!this.#openedGames.has(id) && this.#environment.tryOpening(id)) this.noteOpened(id);
  }
}
