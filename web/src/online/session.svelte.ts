// One online game, as a player or an onlooker has it open.
//
// Moves are optimistic: the board shows the server's game, plus this player's move while it is on its
// way. If the server refuses the move, the board goes back. Every request is safe to repeat, so one that
// gets no answer is sent again until it does. It is stored meanwhile, so that it outlasts the page.

import { letter, withMoves } from "../core/game";
import { Refused } from "../core/server";
import type { Environment } from "../environment";
import { GameDisplay } from "../game/display.svelte";
import type { ActionName, ActionRequest, Greeting, MoveRequest } from "../generated/server";
import { notePlayToday } from "../state/days";
import { type GameServer, hasBothPlayers, isNoSuchGame, isTooLate, type RemoteGame } from "./api";
import { freeTime } from "./clock";
import { Connection, type Delivery } from "./connection.svelte";
import { Follower } from "./follower";
import { Joiner } from "./joiner.svelte";
import { restored } from "./last-seen";
import { Outbox } from "./outbox.svelte";
import { type Seat, Seats } from "./seats";

export interface OnlineEnvironment extends Environment {
  server: GameServer;
  /** The name that the player last gave for online games. */
  savedName(): string;
  /** Opens a game's plain address in place of this page. */
  redirectToGame(id: string): void;
  /** `error` is a refusal, or says that the server could not be heard. */
  reportFailure(error: unknown): void;
  announceTurn(remote: RemoteGame): void;
}

export class Session {
  readonly connection: Connection;
  readonly moves: Outbox<MoveRequest, RemoteGame>;
  readonly actions: Outbox<ActionRequest, RemoteGame>;
  readonly joiner: Joiner;
  /** Null until the server is first heard, unless the game was seen on an earlier visit. */
  remote: RemoteGame | null = $state.raw(null);
  /** When `remote` arrived, by the environment's timer. */
  receivedAt = $state(0);
  /** Null for an onlooker. */
  seat: Seat | null;
  /** Whether the game had moved on when the player's last request arrived. */
  wasTooLate = $state(false);
  #hasHeardServer = false;
  #follower: Follower | null = $state.raw(null);
  readonly #lifetime = new AbortController();
  readonly #id: string;
  readonly #environment: OnlineEnvironment;
  readonly #seats: Seats;

  constructor(id: string, environment: OnlineEnvironment) {
    const { server, timer } = environment;
    const { signal } = this.#lifetime;
    this.#id = id;
    this.#environment = environment;
    this.#seats = new Seats(environment.persistence);
    this.seat = $state.raw(this.#seats.in(id).read());
    this.connection = new Connection(id, {
      server,
      timer,
      tokens: () => tokensOf(this.seat),
      onGame: (game, delivery) => this.#receive(game, delivery),
    });
    const sending = { timer, signal, onAnswer: (answer: RemoteGame | Refused) => this.#onAnswer(answer) };
    this.moves = new Outbox({
      ...sending,
      stored: this.#seats.unsentMove(id),
      send: (move) => server.move(id, this.#token, move),
    });
    this.actions = new Outbox({
      ...sending,
      stored: this.#seats.unsentAction(id),
      send: (action) => server.act(id, this.#token, action),
    });
    this.joiner = new Joiner({
      gameId: id,
      stored: this.#seats.joining(id),
      server,
      timer,
      signal,
      savedName: environment.savedName,
      onSeat: (granted) => this.#sitAt(this.#seats.take({ id, ...granted })),
      onRefusal: environment.reportFailure,
    });
  }

  /** Null while `remote` is. */
  get display(): GameDisplay | null {
    return this.#follower?.display ?? null;
  }

  get #token(): string {
    return this.seat?.token ?? "";
  }

  get #isClosed(): boolean {
    return this.#lifetime.signal.aborted;
  }

  /** Connects, and follows a seat that another tab or a competition takes. Returns how to close it. */
  open(): () => void {
    this.#showLastSeen();
    this.connection.connect();
    const storedSeat = this.#seats.in(this.#id);
    const { persistence } = this.#environment;
    const followSeat = (): void => this.#sitAt(storedSeat.read());
    const unwatchOtherTabs = persistence.watchOtherTabs(followSeat);
    // A change may come while the page is being drawn, when state must not change.
    const unwatchThisTab = persistence.texts.watch(() => queueMicrotask(followSeat));
    if (!this.seat) this.joiner.resume();
    this.#showWhileSending(this.moves.resume());
    this.actions.resume();

    return () => {
      this.#lifetime.abort();
      this.#follower?.stop();
      this.connection.close();
      unwatchOtherTabs();
      unwatchThisTab();
    };
  }

  /** Takes up a seat whose token came from another device. */
  async adoptSeat(token: string): Promise<void> {
    const { server, redirectToGame, reportFailure } = this.#environment;
    try {
      const { side } = await server.findSeat(this.#id, token);
      this.#seats.take({ id: this.#id, token, side });
    } catch (error) {
      reportFailure(error);
      // The link stays open, to be tried again.
      if (!(error instanceof Refused)) return;
    }
    if (!this.#isClosed) redirectToGame(this.#id);
  }

  async play(hole: number): Promise<void> {
    const { remote, seat } = this;
    if (!remote || !seat) return;
    const move = { ply: remote.game.moves.length, move: letter(hole), revision: remote.revision };
    this.wasTooLate = false;
    notePlayToday(this.#environment.persistence);
    await this.#showWhileSending(this.moves.send(move));
  }

  cancelMove(): void {
    this.moves.cancel();
    this.#updateBoard();
  }

  /** For a device that holds both seats. */
  switchSeat(): void {
    const spare = this.seat?.spare;
    if (!spare) return;
    // They were made from the seat that is being left.
    this.cancelMove();
    this.actions.cancel();
    this.seat = this.#seats.take({ id: this.#id, ...spare });
  }

  /** One action goes at a time, so a second tap does nothing. Only resigning overrides another. */
  async act(action: ActionName): Promise<void> {
    const { remote, seat } = this;
    if (!remote || !seat || (this.actions.pending && action !== "resign")) return;
    this.wasTooLate = false;
    await this.actions.send({ action, revision: remote.revision });
  }

  /** Says whether the invitation is gone. It is not, if someone has just taken it. */
  async cancelInvitation(): Promise<boolean> {
    const { server, reportFailure } = this.#environment;
    try {
      await server.act(this.#id, this.#token, { action: "cancel" });
    } catch (error) {
      if (!isNoSuchGame(error)) {
        reportFailure(error);
        return false;
      }
    }
    this.#seats.in(this.#id).remove();
    return true;
  }

  /** Offers a rematch, or opens the one that has been agreed. */
  goToRematch(): void {
    const id = this.remote?.rematch;
    if (!id) {
      this.act("rematch");
      return;
    }
    if (this.seat) this.#seats.takeSeatInRematch(this.seat, id);
    this.#environment.redirectToGame(id);
  }

  /** A greeting that arrived late would be out of place, so it is sent only once. */
  async greet(greeting: Greeting): Promise<void> {
    const { server, reportFailure } = this.#environment;
    try {
      this.#receive(await server.greet(this.#id, this.#token, { greeting }), "update");
    } catch (error) {
      reportFailure(error);
    }
  }

  /** The socket is opened afresh for a new token, which shows the opponent that its player is here. */
  #sitAt(seat: Seat | null): void {
    const isNewToken = tokensOf(seat).some((token) => !tokensOf(this.seat).includes(token));
    this.seat = seat;
    if (isNewToken && !this.#isClosed) this.connection.connect();
  }

  #showLastSeen(): void {
    const { rules, timer } = this.#environment;
    const seen = this.seat?.seen;
    if (!seen || !rules.isLegal(seen.remote.game)) return;
    this.remote = restored(seen);
    this.receivedAt = timer.now() - Math.max(0, Date.now() - seen.at);
    this.#updateBoard();
  }

  async #showWhileSending(sending: Promise<void>): Promise<void> {
    this.#updateBoard();
    await sending;
    this.#updateBoard();
  }

  #onAnswer(answer: RemoteGame | Refused): void {
    if (!(answer instanceof Refused)) this.#receive(answer, "update");
    else if (isTooLate(answer)) this.wasTooLate = true;
    else this.#environment.reportFailure(answer);
  }

  #receive(remote: RemoteGame, delivery: Delivery): void {
    const { timer, announceTurn, redirectToGame } = this.#environment;
    const previous = this.#hasHeardServer ? this.remote : null;
    const isStale = delivery === "update" && previous !== null && remote.revision < previous.revision;
    if (this.#isClosed || isStale) return;

    this.#hasHeardServer = true;
    this.remote = remote;
    this.receivedAt = timer.now();
    if (previous?.revision !== remote.revision) this.wasTooLate = false;
    if (remote.state.over || remote.game.moves.length !== this.moves.pending?.ply) this.moves.pending = null;
    this.#updateBoard();

    if (this.#seats.remember(remote, delivery).turnHasCome) announceTurn(remote);
    if (!this.seat && hasBothPlayers(remote)) this.joiner.recoverCancelled();
    // Someone who opens a finished game wants to see it, so only those who saw it agreed move on.
    if (remote.rematch && previous && !previous.rematch) redirectToGame(remote.rematch);
  }

  #updateBoard(): void {
    if (!this.remote) return;
    const confirmed = this.remote.game;
    this.#follower ??= new Follower(new GameDisplay(confirmed, this.#environment), () =>
      this.#timeToAnimate(),
    );
    const hoped = this.moves.pending && withMoves(confirmed, this.moves.pending.move);
    // A move from before a reload may not fit the game as it now stands.
    this.#follower.follow(hoped && this.#environment.rules.isLegal(hoped) ? hoped : confirmed);
  }

  #timeToAnimate(): number {
    // The clock that was last heard of is from before a pending move, so it says nothing of that move.
    if (!this.remote || this.moves.pending) return Number.POSITIVE_INFINITY;
    return freeTime(this.remote.clock, this.#environment.timer.now() - this.receivedAt);
  }
}

function tokensOf(seat: Seat | null): string[] {
  return [seat?.token, seat?.spare?.token].filter((token) => token !== undefined);
}
