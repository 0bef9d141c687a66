// A puzzle, wherever it came from. It holds the verdict on every try, so it needs no engine.

import type { GameText } from "../core/wire";
import type { Player } from "../text/player";

export type Goal =
  | { kind: "win" | "draw" }
  /** In so many of the player's own moves. */
  | { kind: "winWithin"; moves: number }
  /** To better a move from one of the player's own games. */
  | { kind: "improve"; played: string; opponent: Player; started: number };

/** A move that the player could try. */
export interface Try {
  move: string;
  isRight: boolean;
  /** The move and what follows it: the reply to a right one, or what goes wrong after a wrong one. */
  line: string;
  /** The player's next turn, unless this try settles the puzzle. */
  next?: Try[];
  /** The final margin for the player, if it is known. */
  margin?: { value: number; exact: boolean };
}

export interface Puzzle {
  /** What its result is stored under, and its link names. */
  id: string;
  /** The player is to move. */
  game: GameText;
  goal: Goal;
  /** From 0 to 100. */
  difficulty: number;
  themes: string[];
  /** Every legal move, with a right one first. */
  tries: Try[];
}
