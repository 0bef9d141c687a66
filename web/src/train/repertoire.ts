// The solved positions that come with the trainer. `cargo lab repertoire` writes the file, and describes it.

export interface SolvedMove {
  move: string;
  /** The mover's final margin, with best play by both. */
  value: number;
  /** After a winning move, the replies to choose among. After any other, the best play. It may be empty. */
  sequel: string;
}

/** By the moves that lead to a position, its legal moves. */
export type Repertoire = ReadonlyMap<string, SolvedMove[]>;

/** It stands for the start, to which no moves lead. */
const NO_MOVES = "-";
const WORD = /^([A-Fa-f])([+-]\d+)([A-Fa-f]*)$/;

export async function loadRepertoire(): Promise<Repertoire> {
  const file = await import("./repertoire.txt?raw");
  return readRepertoire(file.default);
}

export function readRepertoire(text: string): Repertoire {
  const repertoire = new Map<string, SolvedMove[]>();
  for (const line of text.trim().split(/\r?\n/)) {
    const [moves = "", ...words] = line.split(" ");
    repertoire.set(moves === NO_MOVES ? "" : moves, words.map(readWord));
  }
  return repertoire;
}

function readWord(word: string): SolvedMove {
  const [, move, value, sequel = ""] = WORD.exec(word) ?? [];
  if (!move) throw new Error(`the repertoire has a damaged word: ${word}`);
  return { move, value: Number(value), sequel };
}

export function isWinning({ value }: SolvedMove): boolean {
  return value > 0;
}

/** All of those with the highest value. */
export function bestOf(moves: SolvedMove[]): SolvedMove[] {
  const highest = Math.max(...moves.map(({ value }) => value));
  return moves.filter(({ value }) => value === highest);
}
