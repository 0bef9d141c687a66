// The marks that show on a board what a move did, or would do.

import type { Marks } from "../board/marks";
import { holeOf } from "../core/game";
import type { Step } from "../core/wire";
import { t } from "../text";
import { landingLetter, landingPlace, seedsCaptured, stepsOfKind } from "./steps";

/** The seeds that were taken from each hole. A relay can take from one hole more than once. */
export function captureMarks(steps: Step[]): Marks {
  const captures = stepsOfKind(steps, "capture");
  const marks: Marks = {};
  for (const { hole } of captures) {
    if (hole === null) continue;
    const seeds = seedsCaptured(captures.filter((capture) => capture.hole === hole));
    marks[hole] = { kind: "taken", text: `+${seeds}` };
  }
  return marks;
}

/** Where a move from this hole would end, and what it would take. */
export function previewMarks(hole: number, steps: Step[]): Marks {
  const marks = captureMarks(steps);
  const end = landingPlace(steps) ?? hole;
  const description = t.board.preview(landingLetter(steps), seedsCaptured(steps));
  marks[end] = { kind: "end", isRinged: true, text: marks[end]?.text ?? t.board.ends };
  marks[hole] = { kind: "pointer", ...marks[hole], isRinged: true, description };
  return marks;
}

/** Points out the hole of the move to play. */
export function pointerMarks(move: string): Marks {
  return { [holeOf(move)]: { kind: "pointer", isRinged: true } };
}
