// Every move's value in one position. It deepens for some seconds, and then rests.
//
// Nothing can interrupt the engine, so it is asked for short slices of time. It keeps its transposition
// table between them, so each slice goes on from the last.

import { buildTables } from "../core/build-tables";
import type { EngineClient } from "../core/engine";
import type { GameView, MoveValue, MoveValues } from "../core/wire";
import { errorText } from "../text/later";

/** In milliseconds. The first are short, so that something shows at once. */
const FIRST_SLICES = [30, 100, 250, 400];
const LATER_SLICE = 600;
const LONGEST_TABLE_BUILD = 4000;
const SLICES_PER_RUN = 16;
/** If the values are still not exact by these slices, each is spent on tables of so many seeds. */
const TABLE_SEEDS_BY_SLICE = new Map([
  [4, 12],
  [9, 14],
]);

export interface ValueSources {
  engine: EngineClient;
  /** Exact values from elsewhere, or none. It never rejects. */
  probeTables(view: GameView): Promise<MoveValue[]>;
}

export class Evaluation {
  isThinking = $state(false);
  /** Why the engine stopped. */
  error: string | null = $state(null);
  #searched: MoveValues = $state.raw({ moves: [], depth: 0 });
  #probed: MoveValue[] = $state.raw([]);
  #slicesDone = 0;
  #isStopped = false;
  readonly #view: GameView;
  readonly #sources: ValueSources;

  /** The best first. */
  readonly moves: MoveValue[] = $derived(
    this.#searched.moves
      .map((move) => this.#bestKnown(move))
      .sort((first, second) => second.value - first.value),
  );

  constructor(view: GameView, sources: ValueSources) {
    this.#view = view;
    this.#sources = sources;
  }

  get depth(): number {
    return this.#searched.depth;
  }

  get usesProbedValues(): boolean {
    return this.moves.some((move) => this.#probed.includes(move));
  }

  get isExact(): boolean {
    return this.moves.length > 0 && this.moves.every((move) => move.exact);
  }

  start(): void {
    if (this.#view.outcome) return;
    this.deepen();
    this.#probe();
  }

  stop(): void {
    this.#isStopped = true;
  }

  async deepen(): Promise<void> {
    this.isThinking = true;
    this.error = null;
    try {
      for (let count = 0; count < SLICES_PER_RUN && !this.#isStopped && !this.isExact; count++) {
        await this.#runSlice();
      }
    } catch (error) {
      this.error = errorText(error);
    }
    this.isThinking = false;
  }

  async #probe(): Promise<void> {
    this.#probed = await this.#sources.probeTables(this.#view);
  }

  async #runSlice(): Promise<void> {
    const { engine } = this.#sources;
    const { game } = this.#view;
    const slice = this.#slicesDone++;
    const seeds = TABLE_SEEDS_BY_SLICE.get(slice);
    if (seeds) {
      await buildTables(engine, { rules: game.rules, seeds, milliseconds: LONGEST_TABLE_BUILD });
      return;
    }
    const values = await engine.analyse({ game, milliseconds: FIRST_SLICES[slice] ?? LATER_SLICE });
    if (isAtLeastAsGood(values, this.#searched)) this.#searched = values;
  }

  /** The search's own exact value comes first, since tables know nothing of the game's history. */
  #bestKnown(searched: MoveValue): MoveValue {
    if (searched.exact) return searched;
    return this.#probed.find((probed) => probed.hole === searched.hole) ?? searched;
  }
}

/** More proved moves count for more than depth. */
function isAtLeastAsGood(values: MoveValues, other: MoveValues): boolean {
  const moreProved = provedCount(values) - provedCount(other);
  return moreProved === 0 ? values.depth >= other.depth : moreProved > 0;
}

function provedCount({ moves }: MoveValues): number {
  return moves.filter((move) => move.exact).length;
}
