// Notation. A hole is a number from 0 (A) to 11 (f), and a game's moves are a string of letters.

import type { GameText, Side } from "./wire";

export const LETTERS = "ABCDEFabcdef";
export const HOLES = Array.from(LETTERS, (_, hole) => hole);
export const SIDES: readonly Side[] = ["south", "north"];
export const USUAL_RULES = "ayoayo";

export type BySide<T> = Record<Side, T>;

export const letter = (hole: number): string => LETTERS.charAt(hole);
export const holeOf = (move: string): number => LETTERS.indexOf(move);
export const sideOf = (hole: number): Side => (hole < 6 ? "south" : "north");
export const moverOf = (move: string): Side => sideOf(holeOf(move));
export const other = (side: Side): Side => (side === "south" ? "north" : "south");

export function bySide<T>(value: (side: Side) => T): BySide<T> {
  return { south: value("south"), north: value("north") };
}

export function newGame(rules: string, start: string | null = null): GameText {
  return { rules, start, moves: "", end: null };
}

export function withMoves(game: GameText, moves: string): GameText {
  return { rules: game.rules, start: game.start, moves: game.moves + moves, end: null };
}

export function upTo(game: GameText, ply: number): GameText {
  return ply >= game.moves.length && !game.end
    ? game
    : { ...game, moves: game.moves.slice(0, ply), end: null };
}

/** Whether a move is numbered in a move list: South's first of a turn. */
export function opensTurn(move: string, before: string | undefined): boolean {
  return !before || (moverOf(move) === "south" && moverOf(before) === "north");
}

export function randomWord(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
}
