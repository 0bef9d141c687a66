// What a board shows at this instant, and the player of timelines that changes it. It knows no rule.

import type { Sound } from "../platform/sound";
import type { Timer } from "../platform/timer";
import { type Piles, rearranged } from "./piles";
import { type BoardState, type Frame, type Move, type Pace, timelineOf } from "./timeline";

/** How long seeds take to slide to their places, in milliseconds. */
const GLIDE_AT_REST = 250;
const LONGEST_GLIDE = 450;
/** Time for the seeds to slide back, when a move starts from somewhere other than what is shown. */
const REWIND = 2 * GLIDE_AT_REST;

export interface SceneDevices {
  timer: Timer;
  playSound(sound: Sound): void;
}

export class Scene {
  /** Where the board is, or will be once the move that is playing ends. */
  target: BoardState;
  /** Null at rest. */
  frame: Frame | null = $state.raw(null);
  #restingPiles: Piles;
  #playback = new AbortController();
  readonly #devices: SceneDevices;

  constructor(state: BoardState, devices: SceneDevices) {
    this.target = $state.raw(state);
    this.#restingPiles = $state.raw(rearranged([], state.counts));
    this.#devices = devices;
  }

  get isAnimating(): boolean {
    return this.frame !== null;
  }

  get piles(): Piles {
    return this.frame?.piles ?? this.#restingPiles;
  }

  get uurs(): BoardState["uurs"] {
    return (this.frame ?? this.target).uurs;
  }

  /** How long seeds and the hand take to reach their places, in milliseconds. */
  get glide(): number {
    return this.frame ? Math.min(this.frame.duration, LONGEST_GLIDE) : GLIDE_AT_REST;
  }

  seedsIn(place: number): number {
    return this.piles[place]?.length ?? 0;
  }

  /** Shows a state at once. */
  show(state: BoardState): void {
    this.target = state;
    this.skip();
  }

  /** Cuts short the move that is playing, if one is. */
  skip(): void {
    this.#settle(this.piles);
  }

  /** Resolves when the move has been shown, or has been cut short. */
  async play(move: Move, pace: Pace): Promise<void> {
    const { timer, playSound } = this.#devices;
    if (pace.speed === "instant") {
      this.show(move.after);
      const captures = move.steps.some((step) => step.kind === "capture");
      playSound({ kind: captures ? "capture" : "move", seeds: 1 });
      return;
    }

    const { counts } = move.before;
    const mustRewind = counts.some((count, place) => count !== this.target.counts[place]);
    const leadIn = mustRewind ? REWIND : 0;
    const timeline = timelineOf(move, rearranged(this.piles, counts), { ...pace, leadIn });
    this.show(move.after);

    this.#playback = new AbortController();
    const { signal } = this.#playback;
    // Frames keep to a schedule, so that the time a slow phone takes to draw them does not add up.
    let frameEnd = timer.now();
    for (const frame of timeline.frames) {
      this.frame = frame;
      frameEnd += frame.duration;
      await timer.sleep(frameEnd - timer.now(), signal);
      if (signal.aborted) return;
      if (frame.sound) playSound(frame.sound);
    }
    this.#settle(timeline.finalPiles);
  }

  #settle(piles: Piles): void {
    this.#playback.abort();
    this.#restingPiles = rearranged(piles, this.target.counts);
    this.frame = null;
  }
}
