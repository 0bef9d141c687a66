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
  /** South's final margin. */
  value: number;
  bestMoves: string[];
}

const LINES: JsonLine[] = file
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

export const SEED_COUNTS = [...new Set(LINES.map(({ seeds }) => seeds))];

export const FAMILIES = [...new Set(LINES.map(({ family }) => family))];

/** With so many seeds in each hole at the start. It is null if that game has not been solved. */
export function solutionOf(family: string, seeds: number): Solution | null {
  const line = LINES.find((solved) => solved.family === family && solved.seeds === seeds);
  if (!line) return null;
  const value = Math.max(...line.values.filter((margin) => margin !== null));
  const bestMoves = line.values.flatMap((margin, hole) => (margin === value ? [letter(hole)] : []));
  return { value, bestMoves };
}
