import { think } from "../core/engine";
import { messageOf } from "../core/wasm";
import type { Valued, View } from "../core/wire";
import { buildTables, lookUp } from "./tables";

/** In milliseconds. The engine remembers, so each slice goes on from the last. */
const FIRST_SLICES = [30, 100, 250, 400];
const SLICE = 600;
const SLICES_AT_A_TIME = 16;
/** After so many slices, tables to so many seeds are worth the wait. */
const BUILDS = new Map([
  [4, 12],
  [9, 14],
]);
const LONGEST_BUILD = 4000;

/** Every move's value in one position. It deepens for some seconds, and then rests. */
export class Evaluation {
  depth = $state(0);
  isThinking = $state(false);
  trouble = $state("");
  #searched: Valued[] = $state.raw([]);
  #lookedUp: Valued[] = $state.raw([]);
  #slices = 0;
  #isStopped = false;

  constructor(private readonly view: View) {}

  /** The best first. */
  readonly moves: Valued[] = $derived(
    this.#searched
      .map((it) => (it.exact ? it : (this.#lookedUp.find((known) => known.hole === it.hole) ?? it)))
      .toSorted((first, second) => second.value - first.value),
  );

  get usesServer(): boolean {
    return this.moves.some((it) => this.#lookedUp.includes(it));
  }

  get isExact(): boolean {
    return this.moves.length > 0 && this.moves.every((it) => it.exact);
  }

  /** Returns how to stop. */
  start(): () => void {
    if (!this.view.outcome) {
      this.deepen();
      lookUp(this.view).then((found) => {
        this.#lookedUp = found;
      });
    }
    return () => {
      this.#isStopped = true;
    };
  }

  async deepen(): Promise<void> {
    [this.isThinking, this.trouble] = [true, ""];
    try {
      const last = this.#slices + SLICES_AT_A_TIME;
      while (this.#slices < last && !this.#isStopped && !this.isExact) await this.#slice(this.#slices++);
    } catch (error) {
      this.trouble = messageOf(error);
    }
    this.isThinking = false;
  }

  async #slice(number: number): Promise<void> {
    const [{ game }, seeds] = [this.view, BUILDS.get(number)];
    if (seeds) return buildTables(game.rules, seeds, LONGEST_BUILD);
    const { moves, depth } = await think("analyse", { game, milliseconds: FIRST_SLICES[number] ?? SLICE });
    const proved = (list: Valued[]): number => list.filter((it) => it.exact).length;
    if ((proved(moves) - proved(this.#searched) || depth - this.depth) >= 0)
      [this.#searched, this.depth] = [moves, depth];
  }
}
