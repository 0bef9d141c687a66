import { moverOf, upTo } from "../core/game";
import { lastSteps, view } from "../core/rules";
import type { GameText, Side, Step, View } from "../core/wire";
import { type Speed, speed } from "../state/settings.svelte";
import { HAND } from "./geometry";
import { durations } from "./pace";
import { applyStep, countsOf, type Piles, placeOf, rearranged } from "./piles";
import { click } from "./sound";

const FRAME = 17;
const USUAL_GLIDE = 250;

/** The part of a move that is being shown. */
export interface Moment {
  step: Step;
  lap: number;
  mover: Side;
  /** Where the hand is, while it is out. */
  hand: number | null;
}

/** A game as the board shows it. While a move plays, `view` is already where it will end. */
export class Scene {
  view: View;
  /** Those of the last move. */
  steps: Step[];
  piles: Piles;
  uurs: View["uurs"];
  moment: Moment | null = $state.raw(null);
  /** How long seeds take to reach their places, in milliseconds. */
  glide = $state(USUAL_GLIDE);
  #showing = 0;
  #wake: (() => void) | null = null;

  /** With a speed of its own, it is a silent picture. */
  constructor(
    game: GameText,
    private readonly ownSpeed?: Speed,
  ) {
    const shown = view(game);
    this.view = $state.raw(shown);
    this.steps = $state.raw(lastSteps(game));
    this.piles = $state.raw(rearranged([], countsOf(shown)));
    this.uurs = $state.raw(shown.uurs);
  }

  get game(): GameText {
    return this.view.game;
  }

  get busy(): boolean {
    return this.moment !== null;
  }

  count(place: number): number {
    return this.piles[place]?.length ?? 0;
  }

  /** Shows a game at once. */
  jump(game: GameText): void {
    [this.view, this.steps] = [view(game), lastSteps(game)];
    this.skip();
  }

  skip(): void {
    this.#showing++;
    this.#wake?.();
    this.moment = null;
    this.#rest(this.view);
  }

  /** Shows a game's last move being played, within a limit in milliseconds. It ends early if cut short. */
  async play(game: GameText, limit?: number): Promise<void> {
    const before = view(upTo(game, game.moves.length - 1));
    const isReplay = this.view.position !== before.position;
    const from = isReplay ? this.piles : rearranged(this.piles, countsOf(before));
    this.jump(game);
    const pace = this.ownSpeed ?? speed();
    if (pace === "instant" || document.hidden) return this.#sound(1500);
    const showing = this.#showing;
    this.piles = from;
    this.#rest(before);
    await this.#perform(durations(this.steps, pace, limit), isReplay, () => showing === this.#showing);
    if (showing === this.#showing) this.skip();
  }

  replay(): Promise<void> {
    return this.game.moves ? this.play(this.game) : Promise.resolve();
  }

  async #perform(times: number[], isReplay: boolean, goesOn: () => boolean): Promise<void> {
    const mover = moverOf(this.game.moves.slice(-1));
    const piles = this.piles.map((pile) => [...pile]);
    let [lap, owed, hand] = [0, isReplay ? 2 * USUAL_GLIDE : 0, null as number | null];
    for (const [at, step] of this.steps.entries()) {
      const time = times[at] ?? 0;
      if (step.kind === "lift") lap++;
      if (step.kind === "leftovers") hand = null;
      else if (step.kind !== "capture") hand = placeOf(step) ?? hand;
      // A seed falls once the hand has arrived. Seeds that are taken are pointed out first.
      const isDrop = step.kind === "drop" || step.kind === "dropInStore";
      const shares = isDrop || step.kind === "skip" ? [1] : [0.45, 0.55];
      for (const [part, share] of shares.entries()) {
        owed += time * share;
        // Steps quicker than a frame are shown several at a time.
        if (owed >= FRAME || !this.moment) {
          [this.moment, this.glide] = [{ step, lap, mover, hand }, Math.min(owed, 450)];
          this.piles = piles.map((pile) => [...pile]);
          await this.#sleep(owed);
          if (!goesOn()) return;
          if (isDrop) this.#sound(piles[placeOf(step) ?? HAND]?.length ? 2600 : 1300);
          else if (step.kind === "capture" && part === 1) this.#sound(2200, Math.min(step.seeds, 6));
          owed = 0;
        }
        if (part === 0) applyStep(piles, step);
      }
      if (step.kind === "uur") this.uurs = this.view.uurs;
    }
    this.piles = piles;
  }

  #rest(shown: View): void {
    [this.piles, this.uurs, this.glide] = [rearranged(this.piles, countsOf(shown)), shown.uurs, USUAL_GLIDE];
  }

  #sound(pitch: number, seeds = 1): void {
    for (let seed = 0; seed < seeds && !this.ownSpeed; seed++) click(pitch, 0.035 * seed);
  }

  #sleep(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, milliseconds);
    });
  }
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
