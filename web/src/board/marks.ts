// What is drawn on holes besides seeds.

import { letter, withMoves } from "../core/game";
import { lastSteps } from "../core/rules";
import type { GameText, Step } from "../core/wire";
import { t } from "../text";
import { lastPlace, seedsIn, stepsOf } from "./story";

export interface Mark {
  kind: "exact" | "estimate" | "good" | "bad" | "taken" | "end" | "pointer";
  text?: string;
  /** Whether the hole is ringed too. */
  ring?: boolean;
  /** For a screen reader. */
  words?: string;
}

/** By place. */
export type Marks = Record<number, Mark>;

export function capturesOf(steps: Step[]): Marks {
  const marks: Marks = {};
  const captures = stepsOf(steps, "capture");
  for (const { hole } of captures) {
    const seeds = seedsIn(captures.filter((it) => it.hole === hole));
    if (hole !== null) marks[hole] = { kind: "taken", text: `+${seeds}` };
  }
  return marks;
}

/** Where a move would end, and what it would take. */
export function previewOf(game: GameText, hole: number): Marks {
  const steps = lastSteps(withMoves(game, letter(hole)));
  const [marks, end] = [capturesOf(steps), lastPlace(steps) ?? hole];
  marks[end] = { kind: "end", ring: true, text: marks[end]?.text ?? t.board.ends };
  const words = t.board.preview(letter(end), seedsIn(stepsOf(steps, "capture")));
  marks[hole] = { kind: "pointer", ...marks[hole], ring: true, words };
  return marks;
}

/** `+4` if exact, and `+3.7` if not. */
export function signed(value: number, exact: boolean): string {
  const digits = Math.abs(value).toFixed(exact ? 0 : 1);
  return Number(digits) ? `${value < 0 ? "−" : "+"}${digits}` : digits;
}
