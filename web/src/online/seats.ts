// This device's seats in online games. A seat's token is all that proves a player's right to move.

import * as v from "valibot";
import { other } from "../core/game";
import type { ActionRequest, MoveRequest } from "../generated/server";
import { Count, Moves, Side } from "../state/schemas";
import type { Persistence, StoredCollection, StoredValue } from "../state/storage";
import type { RemoteGame } from "./api";
import type { Delivery } from "./connection.svelte";
import { LastSeen, seenNow, sideToMove } from "./last-seen";
import { SEATS, UNSENT } from "./stored-names";

const Claim = v.object({ token: v.string(), side: Side });

const Seat = v.object({
  /** The game's. */
  id: v.string(),
  ...Claim.entries,
  /** When it was stored, in milliseconds since 1970. */
  taken: Count,
  /** The game's other seat, if this device has been given that too. */
  spare: v.optional(Claim),
  /** The server has it too, so damage to it must not cost the token. */
  seen: v.fallback(v.optional(LastSeen), undefined),
  /** Whether the server has said that it has no such game. */
  isGone: v.optional(v.boolean()),
  /** Whether a competition has opened it for the player. */
  wasOpened: v.optional(v.boolean()),
});

/** The first release stored only the key. */
const Joining = v.union([
  v.object({ key: v.string(), name: v.optional(v.string()), isCancelled: v.optional(v.boolean()) }),
  v.pipe(
    v.string(),
    v.transform((key): { key: string; name?: string; isCancelled?: boolean } => ({ key })),
  ),
]);

const UnsentMove = v.object({ ply: Count, move: Moves, revision: v.optional(Count) });
const UnsentAction = v.object({
  action: v.picklist(["resign", "draw", "takeback", "rematch", "decline", "cancel"]),
  revision: v.optional(Count),
});

export type Seat = v.InferOutput<typeof Seat>;
export type Joining = v.InferOutput<typeof Joining>;

export class Seats {
  readonly #seats: StoredCollection<Seat>;
  readonly #joinings: StoredCollection<Joining>;
  readonly #unsentMoves: StoredCollection<MoveRequest>;
  readonly #unsentActions: StoredCollection<ActionRequest>;

  constructor(persistence: Persistence) {
    this.#seats = persistence.collection(SEATS, Seat);
    this.#joinings = persistence.collection("joining", Joining);
    this.#unsentMoves = persistence.collection(`${UNSENT}.move`, UnsentMove);
    this.#unsentActions = persistence.collection(`${UNSENT}.action`, UnsentAction);
  }

  in(gameId: string): StoredValue<Seat> {
    return this.#seats.item(gameId);
  }

  /** What a seat is stored under. */
  nameOf(gameId: string): string {
    return this.#seats.nameOf(gameId);
  }

  /** A join, with its idempotency key. It is stored before it is sent, so a lost answer loses no seat. */
  joining(gameId: string): StoredValue<Joining> {
    return this.#joinings.item(gameId);
  }

  /** A move is stored from when it is made until the server has answered it, and so is an action. */
  unsentMove(gameId: string): StoredValue<MoveRequest> {
    return this.#unsentMoves.item(gameId);
  }

  unsentAction(gameId: string): StoredValue<ActionRequest> {
    return this.#unsentActions.item(gameId);
  }

  /** Plays from this seat from now on. If the device had the game's other seat, that becomes the spare. */
  take(granted: Omit<Seat, "taken">): Seat {
    return this.in(granted.id).update((held) =>
      withSpareFrom({ seen: held?.seen, wasOpened: held?.wasOpened, ...granted, taken: Date.now() }, held),
    );
  }

  /** Keeps a seat from elsewhere, and goes on playing from the one that the device has. */
  add(seat: Seat): void {
    this.in(seat.id).update((held) => (held ? withSpareFrom(held, seat) : seat));
  }

  /**
   * Stores what the server has said of a game, if it is news, and takes the seat in a rematch that has just
   * been agreed. Of several tabs, only the first to hear of the player's turn is told `turnHasCome`.
   */
  remember(remote: RemoteGame, delivery: Delivery = "update"): { turnHasCome: boolean } {
    const before = this.in(remote.id).read();
    if (!before || !isNews(remote, before, delivery)) return { turnHasCome: false };
    const after = { ...before, seen: seenNow(remote), isGone: undefined };
    this.in(remote.id).write(after);
    if (remote.rematch && !before.seen?.remote.rematch) this.takeSeatInRematch(after, remote.rematch);

    const isSameTurn = awaitsPlayer(before) && before.seen?.remote.game.moves === remote.game.moves;
    return { turnHasCome: awaitsPlayer(after) && !isSameTurn };
  }

  noteGone(gameId: string): void {
    const seat = this.in(gameId).read();
    if (seat && !seat.isGone) this.in(gameId).write({ ...seat, isGone: true });
  }

  /** A token holds for the whole series, and the players change sides. */
  takeSeatInRematch({ token, side, spare }: Seat, id: string): void {
    if (this.in(id).read()) return;
    this.take({ id, token, side: other(side), spare: spare && { token: spare.token, side } });
  }

  /** Leaves the unfinished games of a token that the server no longer honours. */
  giveUp(token: string): void {
    for (const { spare, ...seat } of this.newestFirst()) {
      if (seat.seen?.remote.state.over) continue;
      const stored = this.in(seat.id);
      if (spare?.token === token) stored.write(seat);
      else if (seat.token === token && spare) stored.write({ ...seat, ...spare });
      else if (seat.token === token) stored.remove();
    }
  }

  newestFirst(): Seat[] {
    return this.#seats.readAll().sort((first, second) => second.taken - first.taken);
  }
}

function isNews({ revision }: RemoteGame, { seen, isGone }: Seat, delivery: Delivery): boolean {
  if (!seen || isGone) return true;
  return delivery === "snapshot" ? revision !== seen.remote.revision : revision > seen.remote.revision;
}

/** For a move, or to go on to the next game of a match. */
export function awaitsPlayer({ seen, side, spare, isGone }: Seat): boolean {
  if (!seen || isGone) return false;
  const { offer, match_goes_on } = seen.remote;
  const awaited = match_goes_on && offer ? other(offer.by) : sideToMove(seen.remote);
  return awaited === side || awaited === spare?.side;
}

/** Whether there can be no more news of it, unless someone offers a rematch. */
export function isSettled({ seen, isGone }: Seat): boolean {
  if (isGone) return true;
  if (!seen) return false;
  const { state, offer, match_goes_on, rematch } = seen.remote;
  const awaitsNextGame = match_goes_on && rematch === null;
  return state.over && offer === null && !awaitsNextGame;
}

/** Those that wait for this player, then those still going on, and then the rest. */
export function mostPressingFirst(seats: Seat[]): Seat[] {
  function rank(seat: Seat): number {
    if (awaitsPlayer(seat)) return 0;
    return isSettled(seat) ? 2 : 1;
  }
  return [...seats].sort((first, second) => rank(first) - rank(second));
}

function withSpareFrom(seat: Seat, other: Seat | null): Seat {
  const spare = [other, other?.spare].find((claim) => claim && claim.side !== seat.side);
  return spare ? { ...seat, spare: { token: spare.token, side: spare.side } } : seat;
}
