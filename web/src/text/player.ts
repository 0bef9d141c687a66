// Who a sentence is about. The catalogue words these, since grammar depends on the kind of player.

import { bySide } from "../core/game";
import type { BySide, Side } from "../core/wire";

export type Player =
  | { kind: "you" }
  | { kind: "person"; name: string }
  | { kind: "numbered"; number: number }
  | { kind: "side"; side: Side }
  | { kind: "computer"; level: number };

export type Players = BySide<Player>;

/** Who ends how far ahead with best play. */
export interface Outlook {
  /** Null if neither does. */
  leader: Player | null;
  margin: number;
  isExact: boolean;
}

export const YOU: Player = { kind: "you" };

/** Two players who are known only as South and North. */
export const SIDE_PLAYERS: Players = bySide((side) => ({ kind: "side", side }));

/** A person, or just their side if they gave no name. */
export function personOrSide(name: string | null | undefined, side: Side): Player {
  return name ? { kind: "person", name } : SIDE_PLAYERS[side];
}
