// Who is playing a game on this device, and where they sit.

import { bySide, other } from "../core/game";
import type * as wire from "../core/wire";
import { type Player, type Players, SIDE_PLAYERS, YOU } from "../text/player";
import type { Person, SavedGame } from "./saved";

export function playersOf({ computer, level, people }: SavedGame): Players {
  if (computer) return bySide((side) => (side === computer ? { kind: "computer", level } : YOU));
  return people ? bySide((side) => playerOf(people[side])) : SIDE_PLAYERS;
}

function playerOf({ number, name }: Person): Player {
  return name ? { kind: "person", name } : { kind: "numbered", number };
}

/** Two people keep their own edges of the screen, whichever sides they play. */
export function nearSideOf({ computer, people }: SavedGame): wire.Side {
  if (computer) return other(computer);
  return people?.north.number === 1 ? "north" : "south";
}
