// One online game, as a player or an onlooker has it open.
//
// Moves are optimistic: the board shows the server's game, plus this player's move while it is on its
// way. If the server refuses the move, the board goes back. Every request is safe to repeat, so one that
// gets no answer is sent again until it does. A move is stored meanwhile, so that it outlasts the page.

import { letter, other, withMoves } from "../core/game";
import { Refused } from "../core/server";
import type { Environment } from "../environment";
import { GameDisplay } from "../game/display.svelte";
import type { ActionName, MoveRequest, OnlineGameView } from "../generated/server";
import { randomId } from "../platform/random";
import { notePlayToday } from "../state/days";
import type { GameServer } from "./api";
import { freeTime } from "./clock";
import { Connection, type Delivery } from "./connection.svelte";
import { Follower } from "./follower";
import { type Seat, Seats } from "./seats";
import { RETRY_DELAY, sendUnsentMove } from "./unsent-move";

export interface OnlineEnvironment extends Environment {
  server: GameServer;
  /** The name that the player last gave for online games. */
  savedName(): string;
  /** Opens a game's plain address in place of this page. */
  redirectToGame(id: string): void;
  reportRefusal(refusal: Refused): void;
}

export class Session {
  readonly connection: Connection;
  /** Null until the server is first heard. */
  remote: OnlineGameView | null = $state.raw(null);
  /** When `remote` arrived, by the environment's timer. */
  receivedAt = $state(0);
  /** Null for an onlooker. */
  seat: Seat | null;
  /** This player's move, until the server's game has it or the server refuses it. */
  pendingMove: MoveRequest | null = $state.raw(null);
  /** The move whose sending has gone unanswered. */
  #unanswered: MoveRequest | null = $state.raw(null);
  #follower: Follower | null = $state.raw(null);
  readonly #lifetime = new AbortController();
  readonly #id: string;
  readonly #environment: OnlineEnvironment;
  readonly #seats: Seats;

  constructor(id: string, environment: OnlineEnvironment) {
    this.#id = id;
    this.#environment = environment;
    this.#seats = new Seats(environment.persistence);
    this.seat = $state.raw(this.#seats.in(id).read());
    this.connection = new Connection(id, {
      server: environment.server,
      timer: environment.timer,
      onGame: (game, delivery) => this.#receive(game, delivery),
    });
  }

  /** Null until the server is first heard. */
  get display(): GameDisplay | null {
    return this.#follower?.display ?? null;
  }

  get isMoveHeldUp(): boolean {
    return this.pendingMove !== null && this.pendingMove === this.#unanswered;
  }

  get #isClosed(): boolean {
    return this.#lifetime.signal.aborted;
  }

  /** Connects, and follows a seat that another tab takes. Returns how to close it. */
  open(): () => void {
    this.connection.connect();
    const storedSeat = this.#seats.in(this.#id);
    const unwatch = this.#environment.persistence.watchOtherTabs(() => {
      this.seat = storedSeat.read();
    });
    // A join whose answer never came is asked again, and gets the same seat. It needs the name again,
    // since the first request may never have arrived.
    if (!this.seat && this.#seats.joinKey(this.#id).read()) this.join(this.#environment.savedName());
    const unsent = this.#seats.unsentMove(this.#id).read();
    if (unsent) this.#send(unsent);

    return () => {
      this.#lifetime.abort();
      this.#follower?.stop();
      this.connection.close();
      unwatch();
    };
  }

  async join(name: string): Promise<void> {
    const storedKey = this.#seats.joinKey(this.#id);
    const key = storedKey.read() ?? randomId();
    storedKey.write(key);
    const granted = await this.#ask((server) => server.join(this.#id, { name, key }));
    // With no answer, the server may have given the seat, so the key is kept for the next visit.
    if (!granted && this.#isClosed) return;
    if (granted) this.seat = this.#seats.take({ id: this.#id, ...granted });
    storedKey.remove();
  }

  /** Takes up a seat whose token came from another device. */
  async adoptSeat(token: string): Promise<void> {
    const found = await this.#ask((server) => server.findSeat(this.#id, token));
    if (found) this.#seats.take({ id: this.#id, token, side: found.side });
    if (!this.#isClosed) this.#environment.redirectToGame(this.#id);
  }

  async play(hole: number): Promise<void> {
    const { remote, seat } = this;
    if (!remote || !seat) return;
    const move = { ply: remote.game.moves.length, move: letter(hole), revision: remote.revision };
    this.#seats.unsentMove(this.#id).write(move);
    notePlayToday(this.#environment.persistence);
    await this.#send(move);
  }

  /** Stops sending the move. If it has already arrived, the server's game will show it. */
  cancelMove(): void {
    this.#seats.unsentMove(this.#id).remove();
    this.pendingMove = null;
    this.#updateBoard();
  }

  /** For a device that holds both seats. */
  switchSeat(): void {
    const spare = this.seat?.spare;
    if (!spare) return;
    // It was made from the seat that is being left.
    this.cancelMove();
    this.seat = this.#seats.take({ id: this.#id, ...spare });
  }

  async act(action: ActionName): Promise<void> {
    const { remote, seat } = this;
    if (!remote || !seat) return;
    const request = { action, revision: remote.revision };
    const game = await this.#ask((server) => server.act(this.#id, seat.token, request));
    if (game) this.#receive(game, "update");
  }

  /** The move is the one that is stored as unsent. */
  async #send(move: MoveRequest): Promise<void> {
    const { server, timer, reportRefusal } = this.#environment;
    this.pendingMove = move;
    this.#updateBoard();

    const onSilence = (): void => {
      this.#unanswered = move;
    };
    const { signal } = this.#lifetime;
    const answer = await sendUnsentMove({
      gameId: this.#id,
      seats: this.#seats,
      server,
      timer,
      signal,
      onSilence,
    });
    if (answer instanceof Refused) reportRefusal(answer);
    else if (answer) this.#receive(answer, "update");
    if (this.pendingMove === move) this.pendingMove = null;
    this.#updateBoard();
  }

  /** Asks until the server answers. Null if it refuses, or if the session closes first. */
  async #ask<T>(request: (server: GameServer) => Promise<T>): Promise<T | null> {
    const { server, timer, reportRefusal } = this.#environment;
    while (!this.#isClosed) {
      try {
        return await request(server);
      } catch (error) {
        if (error instanceof Refused) {
          reportRefusal(error);
          return null;
        }
      }
      await timer.sleep(RETRY_DELAY);
    }
    return null;
  }

  #receive(remote: OnlineGameView, delivery: Delivery): void {
    const previous = this.remote;
    const isStale = delivery === "update" && previous !== null && remote.revision < previous.revision;
    if (this.#isClosed || isStale) return;

    this.remote = remote;
    this.receivedAt = this.#environment.timer.now();
    if (remote.state.over || remote.game.moves.length !== this.pendingMove?.ply) this.pendingMove = null;
    this.#updateBoard();

    if (!remote.rematch) return;
    this.#takeSeatInRematch(remote.rematch);
    // Someone who opens a finished game wants to see it, so only those who saw it agreed move on.
    if (previous && !previous.rematch) this.#environment.redirectToGame(remote.rematch);
  }

  /** A token holds for the whole series, and the players change sides. */
  #takeSeatInRematch(id: string): void {
    if (!this.seat || this.#seats.in(id).read()) return;
    const { token, side, spare } = this.seat;
    this.#seats.take({ id, token, side: other(side), spare: spare && { token: spare.token, side } });
  }

  #updateBoard(): void {
    if (!this.remote) return;
    const confirmed = this.remote.game;
    this.#follower ??= new Follower(new GameDisplay(confirmed, this.#environment), () =>
      this.#timeToAnimate(),
    );
    const hoped = this.pendingMove && withMoves(confirmed, this.pendingMove.move);
    // A move from before a reload may not fit the game as it now stands.
    this.#follower.follow(hoped && this.#environment.rules.isLegal(hoped) ? hoped : confirmed);
  }

  #timeToAnimate(): number {
    // The clock that was last heard of is from before a pending move, so it says nothing of that move.
    if (!this.remote || this.pendingMove) return Number.POSITIVE_INFINITY;
    return freeTime(this.remote.clock, this.#environment.timer.now() - this.receivedAt);
  }
}
