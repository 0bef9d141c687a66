// This device's seats in online games. A seat's token is all that proves a player's right to move.

import * as v from "valibot";
import type { MoveRequest } from "../generated/server";
import { Count, Moves, Side } from "../state/schemas";
import type { Persistence, StoredCollection, StoredValue } from "../state/storage";
import { UNSENT_MOVES } from "./unsent-name";

const Claim = v.object({ token: v.string(), side: Side });

const Seat = v.object({
  /** The game's. */
  id: v.string(),
  ...Claim.entries,
  /** When it was stored, in milliseconds since 1970. */
  taken: Count,
  /** The game's other seat, if this device has been given that too. */
  spare: v.optional(Claim),
});

const UnsentMove = v.object({ ply: Count, move: Moves, revision: v.optional(Count) });

export type Seat = v.InferOutput<typeof Seat>;

export class Seats {
  readonly #seats: StoredCollection<Seat>;
  readonly #joinKeys: StoredCollection<string>;
  readonly #unsentMoves: StoredCollection<MoveRequest>;

  constructor(persistence: Persistence) {
    this.#seats = persistence.collection("seat", Seat);
    this.#joinKeys = persistence.collection("joining", v.string());
    this.#unsentMoves = persistence.collection(UNSENT_MOVES, UnsentMove);
  }

  in(gameId: string): StoredValue<Seat> {
    return this.#seats.item(gameId);
  }

  /** What a seat is stored under. */
  nameOf(gameId: string): string {
    return this.#seats.nameOf(gameId);
  }

  /** The idempotency key of a join. It is stored before it is sent, so a lost answer loses no seat. */
  joinKey(gameId: string): StoredValue<string> {
    return this.#joinKeys.item(gameId);
  }

  /** A move is stored from when it is made until the server has answered it. */
  unsentMove(gameId: string): StoredValue<MoveRequest> {
    return this.#unsentMoves.item(gameId);
  }

  /** Plays from this seat from now on. If the device had the game's other seat, that becomes the spare. */
  take(granted: Omit<Seat, "taken">): Seat {
    return this.in(granted.id).update((held) => withSpareFrom({ ...granted, taken: Date.now() }, held));
  }

  /** Keeps a seat from elsewhere, and goes on playing from the one that the device has. */
  add(seat: Seat): void {
    this.in(seat.id).update((held) => (held ? withSpareFrom(held, seat) : seat));
  }

  newestFirst(): Seat[] {
    return this.#seats.readAll().sort((first, second) => second.taken - first.taken);
  }
}

function withSpareFrom(seat: Seat, other: Seat | null): Seat {
  const spare = [other, other?.spare].find((claim) => claim && claim.side !== seat.side);
  return spare ? { ...seat, spare: { token: spare.token, side: spare.side } } : seat;
}
