// The marks that show on a board what a move did, or would do.

import type { Marks } from "../board/marks";
import { STORE } from "../board/places";
import { holeOf, SIDES } from "../core/game";
import type { Step } from "../core/wire";
import { t } from "../text";
import { landingLetter, landingPlace, seedsCaptured, seedsCapturedBy, stepsOfKind } from "./steps";

/** The seeds that left each hole, and those that reached each store, so that it is plain whose they are. */
export function captureMarks(steps: Step[]): Marks {
  const captures = stepsOfKind(steps, "capture");
  const marks: Marks = {};
  for (const { hole } of captures) {
    if (hole === null) continue;
    // A relay can take from one hole more than once.
    const seeds = seedsCaptured(captures.filter((capture) => capture.hole === hole));
    marks[hole] = { kind: "emptied", text: `−${seeds}` };
  }
  for (const side of SIDES) {
    const seeds = seedsCapturedBy(steps, side);
    if (seeds > 0) marks[STORE[side]] = { kind: "taken", text: `+${seeds}` };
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
