// Notation. A hole is a number from 0 (A) to 11 (f), and a game's moves are a string of letters.

import type { BySide, GameText, Side } from "./wire";

export const LETTERS = "ABCDEFabcdef";
export const HOLES = Array.from(LETTERS, (_, hole) => hole);
export const SIDES: readonly Side[] = ["south", "north"];
export const USUAL_RULES = "ayoayo";

export const letter = (hole: number): string => LETTERS.charAt(hole);
export const holeOf = (move: string): number => LETTERS.indexOf(move);
export const sideOf = (hole: number): Side => (hole < 6 ? "south" : "north");
export const moverOf = (move: string): Side => sideOf(holeOf(move));
export const other = (side: Side): Side => (side === "south" ? "north" : "south");

export function bySide<T>(value: (side: Side) => T): BySide<T> {
  return { south: value("south"), north: value("north") };
}

export function swapped<T>({ south, north }: BySide<T>): BySide<T> {
  return { south: north, north: south };
}

export function newGame(rules: string, start: string | null = null): GameText {
  return { rules, start, moves: "", end: null };
}

/** The game with more moves played. */
export function withMoves(game: GameText, moves: string): GameText {
  return { rules: game.rules, start: game.start, moves: game.moves + moves, end: null };
}

/** The game after only its first so many moves, and with no early ending. */
export function upTo(game: GameText, ply: number): GameText {
  const isUnchanged = ply >= game.moves.length && game.end === null;
  if (isUnchanged) return game;
  return { ...game, moves: game.moves.slice(0, ply), end: null };
}

/** For two games with the same rules and start. */
export function isSameGame(first: GameText, second: GameText): boolean {
  const haveSameEnd = first.end?.reason === second.end?.reason && first.end?.winner === second.end?.winner;
  return first.moves === second.moves && haveSameEnd;
}
