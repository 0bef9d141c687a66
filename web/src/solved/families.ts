// Who wins Ayoayo under each family's rules. `cargo lab families` writes the file.

import { letter } from "../core/game";
import file from "./families.jsonl?raw";

interface JsonLine {
  family: string;
  seeds: number;
  /** South's final margin after each of A to F, or null where that move is not legal. */
  values: (number | null)[];
}

export interface Solution {
  family: string;
  /** South's final margin. */
  value: number;
  bestMoves: string[];
}

const LINES: JsonLine[] = file
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

export const SEED_COUNTS = [...new Set(LINES.map(({ seeds }) => seeds))];

/** Every family's, with so many seeds in each hole at the start. */
export function solutionsWith(seeds: number): Solution[] {
  return LINES.filter((line) => line.seeds === seeds).map(solutionOf);
}

function solutionOf({ family, values }: JsonLine): Solution {
  const value = Math.max(...values.filter((margin) => margin !== null));
  const bestMoves = values.flatMap((margin, hole) => (margin === value ? [letter(hole)] : []));
  return { family, value, bestMoves };
}
