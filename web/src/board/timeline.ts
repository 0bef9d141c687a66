// Turns the steps of a move into frames: what the board shows, for how long, and with what sound.
//
// A drop is one frame, in which the hand travels to the hole; the seed falls as that frame ends. Any
// other step that moves seeds is two: one points the seeds out, and in the next they travel. Frames too
// short for a screen to draw are left out, and their time is added to the next.

import type { Side, Step } from "../core/wire";
import type { Sound } from "../platform/sound";
import { type Speed, stepDurations } from "./pacing";
import { afterStep, type Piles } from "./piles";
import { HAND, isDrop, placeOf } from "./places";

/** A board at rest. */
export interface BoardState {
  /** The seeds in each place. */
  counts: number[];
  /** Each hole's owner, if it is an uur. */
  uurs: (Side | null)[];
  turn: Side;
  /** The hole that was played to get here. */
  lastHole: number | null;
}

export interface Move {
  before: BoardState;
  steps: Step[];
  after: BoardState;
}

export interface Frame {
  step: Step;
  /** From 1. */
  lap: number;
  mover: Side;
  /** The bowl that the hand is over, or null if it is withdrawn. */
  hand: number | null;
  piles: Piles;
  uurs: BoardState["uurs"];
  /** In milliseconds. */
  duration: number;
  /** Heard as the frame ends. */
  sound: Sound | null;
}

export interface Timeline {
  frames: Frame[];
  finalPiles: Piles;
}

/** In milliseconds, but for the speed. */
export interface Pace {
  speed: Speed;
  /** The most that the steps may take together. */
  timeLimit?: number;
  /** Added to the first frame. */
  leadIn?: number;
}

/** One refresh of a 60 Hz screen, in milliseconds. */
const SHORTEST_FRAME = 17;
/** The part of a two-frame step that points the seeds out. */
const POINTING_SHARE = 0.45;

/** `piles` are the seeds as they lie before the move. */
export function timelineOf(move: Move, piles: Piles, pace: Pace): Timeline {
  const durations = stepDurations(move.steps, pace.speed, pace.timeLimit);
  const frames: Frame[] = [];
  let uurs = move.before.uurs;
  let lap = 0;
  let hand: number | null = null;

  for (const [index, step] of move.steps.entries()) {
    if (step.kind === "lift") lap++;
    hand = handDuring(step, hand);
    const duration = durations[index] ?? 0;
    const frame = { step, lap, mover: move.before.turn, hand, piles, uurs };
    const sound = soundOf(step, piles);
    piles = afterStep(piles, step);

    if (isDrop(step) || step.kind === "skip") {
      frames.push({ ...frame, duration, sound });
    } else {
      frames.push({ ...frame, duration: duration * POINTING_SHARE, sound: null });
      frames.push({ ...frame, piles, duration: duration * (1 - POINTING_SHARE), sound });
    }
    if (step.kind === "uur") uurs = move.after.uurs;
  }
  return { frames: withoutShortFrames(frames, pace.leadIn ?? 0), finalPiles: piles };
}

function handDuring(step: Step, previous: number | null): number | null {
  if (step.kind === "leftovers") return null;
  if (step.kind === "capture") return previous;
  return placeOf(step) ?? previous;
}

function soundOf(step: Step, pilesBefore: Piles): Sound | null {
  if (step.kind === "capture") return { kind: "capture", seeds: step.seeds };
  if (!isDrop(step)) return null;
  const isEmpty = pilesBefore[placeOf(step) ?? HAND]?.length === 0;
  return { kind: isEmpty ? "onWood" : "onSeeds", seeds: 1 };
}

/** The first frame is always kept, so that every move is seen to start. */
function withoutShortFrames(frames: Frame[], leadIn: number): Frame[] {
  const kept: Frame[] = [];
  let duration = leadIn;
  for (const frame of frames) {
    duration += frame.duration;
    if (duration < SHORTEST_FRAME && kept.length > 0) continue;
    kept.push({ ...frame, duration });
    duration = 0;
  }
  return kept;
}
