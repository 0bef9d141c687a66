// A knockout's bracket, with the rounds that are still to come.

import type { CompetitionView, PairingView } from "../generated/server";

export interface BracketSlot {
  /** The upper line and the lower. One is null for a bye, or until it is known. */
  players: (number | null)[];
  /** Null until its round has begun. */
  pairing: PairingView | null;
}

/** By round, and then from the top. */
export function bracketOf({ rounds, planned_rounds }: CompetitionView): BracketSlot[][] {
  const columns: BracketSlot[][] = [];
  for (let round = 0; round < planned_rounds; round++) {
    const earlier = columns[round - 1];
    const bySlot = new Map(rounds[round]?.map((pairing) => [pairing.slot, pairing]));
    const column = Array.from({ length: 2 ** (planned_rounds - round - 1) }, (_, slot) => {
      const pairing = bySlot.get(slot) ?? null;
      const winners = earlier?.slice(2 * slot, 2 * slot + 2).map((feeder) => winnerOf(feeder.pairing));
      return { players: winners ?? pairing?.players ?? [null, null], pairing };
    });
    columns.push(column);
  }
  return columns;
}

export function winnerOf(pairing: PairingView | null): number | null {
  return pairing?.players[pairing.points?.indexOf(1) ?? -1] ?? null;
}
