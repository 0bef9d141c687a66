// The address of a saved game's review. It is a file of its own to keep links out of the first download.

import { linkTo } from "../state/link";
import { nearSideOf, playersOf } from "./players";
import type { SavedGame } from "./saved";

/** The players are named and seated as they were. */
export function reviewLink(saved: SavedGame): string {
  return linkTo("review", { game: saved.game, near: nearSideOf(saved), players: playersOf(saved) });
}
