// Asks what is next for each player on this device, whichever page is open, and opens their game.

import { SvelteMap } from "svelte/reactivity";
import { Refused } from "../core/server";
import type { NextView, PhoneRequest } from "../generated/server";
import { Seats } from "../online/seats";
import type { Timer } from "../platform/timer";
import type { Persistence } from "../state/storage";
import { Entries, type Entry, type HeldPlayer } from "./entries";

// All in milliseconds.
const BETWEEN_ASKING = 2000;
/** A competition that the device has had nothing to do with for this long is asked about less often. */
const QUIET_AFTER = 3 * 60 * 60 * 1000;
const BETWEEN_ASKING_WHEN_QUIET = 60_000;

export interface WaitingGame {
  id: string;
  competitionId: string;
}

export interface NextEnvironment {
  persistence: Persistence;
  timer: Timer;
  fetchNext(id: string, token: string): Promise<NextView>;
  setPhone(id: string, request: PhoneRequest): Promise<unknown>;
  /** The competition whose page is open. */
  openCompetitionId(): string | undefined;
  /** Goes to a game, unless the player is busy or not looking. Says whether it did. */
  tryOpening(gameId: string): boolean;
  /** For the games that wait, when none of them has been opened just now. */
  remindOf(games: WaitingGame[]): void;
  /** Called for each game that is new to the device, once its seat is stored. */
  onNewGame(gameId: string): void;
}

export class NextWatcher {
  /** By token, the server's latest answer. */
  readonly answers = new SvelteMap<string, NextView | Refused>();
  isLost = $state(false);
  readonly #lastAsked = new Map<string, number>();
  /** By competition, the tokens that the server has been told are on this phone. */
  readonly #declaredTokens = new Map<string, string>();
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

  /** Every seat is stored before a game is opened, since two players who share the phone may meet. */
  async refresh(): Promise<void> {
    const { timer } = this.#environment;
    for (const entry of this.#entries.newestFirst()) {
      const lastAsked = this.#lastAsked.get(entry.id) ?? Number.NEGATIVE_INFINITY;
      const pause = this.#pauseFor(entry);
      if (pause === null || timer.now() - lastAsked < pause) continue;
      this.#lastAsked.set(entry.id, timer.now());
      await this.#declarePhone(entry);
      for (const player of entry.players) await this.#ask(entry, player);
    }
    this.#openOrRemind();
  }

  /** The least time between questions about a competition. Null if there need be no more. */
  #pauseFor({ id, isOver, active }: Entry): number | null {
    if (id === this.#environment.openCompetitionId()) return 0;
    const isQuiet = Date.now() - active > QUIET_AFTER;
    if (isQuiet && isOver) return null;
    // The organiser may yet take up again a competition that has only just ended.
    return isQuiet || isOver ? BETWEEN_ASKING_WHEN_QUIET : 0;
  }

  /** The server makes the matches of players who share a phone take turns. */
  async #declarePhone({ id, players }: Entry): Promise<void> {
    const tokens = players.map(({ token }) => token);
    if (tokens.length === 0 || this.#declaredTokens.get(id) === tokens.join()) return;
    try {
      await this.#environment.setPhone(id, { tokens });
    } catch (error) {
      if (!isFinalRefusal(error)) return;
    }
    this.#declaredTokens.set(id, tokens.join());
  }

  async #ask({ id }: Entry, { token }: HeldPlayer): Promise<void> {
    let next: NextView;
    try {
      next = await this.#environment.fetchNext(id, token);
    } catch (error) {
      const isFinal = isFinalRefusal(error);
      this.isLost = !isFinal;
      if (isFinal) this.answers.set(token, error);
      if (isFinal && error.status === 403) this.#seats.giveUp(token);
      if (isFinal && error.status === 404) this.#entries.amend(id, { isOver: true });
      return;
    }
    this.isLost = false;
    this.answers.set(token, next);
    this.#entries.amend(id, { name: next.terms.name, isOver: next.over });
    if (next.game) this.#takeSeat(id, token, next.game);
  }

  #takeSeat(competitionId: string, token: string, { id, side }: NonNullable<NextView["game"]>): void {
    const held = this.#seats.in(id).read();
    if (held?.token !== token && held?.spare?.token !== token) {
      this.#seats.take({ id, token, side });
      this.#entries.amend(competitionId, { active: Date.now() });
      this.#environment.onNewGame(id);
    }
  }

  /** A game opens by itself only once, so a player who leaves it is not pulled back. */
  #openOrRemind(): void {
    const { tryOpening, remindOf } = this.#environment;
    const games = this.#entries.newestFirst().flatMap((entry) => this.#gamesWaitingIn(entry));
    const unopened = games.map(({ id }) => this.#seats.in(id).read()).find((seat) => seat && !seat.wasOpened);
    if (unopened && tryOpening(unopened.id)) {
      this.#seats.in(unopened.id).write({ ...unopened, wasOpened: true });
      remindOf([]);
    } else {
      remindOf(games);
    }
  }

  #gamesWaitingIn({ id, players }: Entry): WaitingGame[] {
    return players.flatMap(({ token }) => {
      const next = this.answers.get(token);
      return next instanceof Refused || !next?.game ? [] : [{ id: next.game.id, competitionId: id }];
    });
  }
}

/** The seat or the competition is gone, so asking again would not help. */
function isFinalRefusal(error: unknown): error is Refused {
  return error instanceof Refused && [403, 404].includes(error.status);
}
