// A game's moves, grouped as a move list numbers them.

import { opensTurn } from "../core/game";
import type { GameView } from "../core/wire";

/** Each move is in the notation of records: `B+6` is a move from B that captured six. */
export function turnsOf({ game, captures }: GameView): string[][] {
  const turns: string[][] = [];
  for (const [ply, move] of [...game.moves].entries()) {
    if (opensTurn(move, game.moves[ply - 1])) turns.push([]);
    turns.at(-1)?.push(captures[ply] ? `${move}+${captures[ply]}` : move);
  }
  return turns;
}
