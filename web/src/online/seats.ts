// This device's seats in online games. A seat's token is all that proves a player's right to move.

import * as v from "valibot";
import { Count, Side } from "../state/schemas";
import type { Persistence, StoredCollection, StoredValue } from "../state/storage";

const Seat = v.object({
  /** The game's. */
  id: v.string(),
  token: v.string(),
  side: Side,
  /** When it was stored, in milliseconds since 1970. */
  taken: Count,
});

export type Seat = v.InferOutput<typeof Seat>;

export class Seats {
  readonly #seats: StoredCollection<Seat>;
  readonly #joinKeys: StoredCollection<string>;

  constructor(persistence: Persistence) {
    this.#seats = persistence.collection("seat", Seat);
    this.#joinKeys = persistence.collection("joining", v.string());
  }

  in(gameId: string): StoredValue<Seat> {
    return this.#seats.item(gameId);
  }

  /** The idempotency key of a join. It is stored before it is sent, so a lost answer loses no seat. */
  joinKey(gameId: string): StoredValue<string> {
    return this.#joinKeys.item(gameId);
  }

  take(granted: Omit<Seat, "taken">): Seat {
    const seat = { ...granted, taken: Date.now() };
    this.in(seat.id).write(seat);
    return seat;
  }

  newestFirst(): Seat[] {
    return this.#seats.readAll().sort((first, second) => second.taken - first.taken);
  }
}
