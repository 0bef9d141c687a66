// Every move's value in one position. It deepens for some seconds, and then rests.
//
// Nothing can interrupt the engine, so it is asked for short slices of time. It keeps its transposition
// table between them, so each slice goes on from the last.

import type { EngineClient } from "../core/engine";
import type { GameView, MoveValue, MoveValues } from "../core/wire";
import type { ProofSources } from "../proving/sources";
import { errorText } from "../text/later";

/** In milliseconds. The first are short, so that something shows at once. */
const FIRST_SLICES = [30, 100, 250, 400];
const LATER_SLICE = 600;
const SLICES_PER_RUN = 16;
/** Tables that the device has kept take a moment to load, which the first values do not wait for. */
const SLICES_BEFORE_KEPT_TABLES = 1;
/** Nothing is asked of the network for a position that is proved, or left, within so many slices. */
const SLICES_BEFORE_HELP = 2;

export class Evaluation {
  isThinking = $state(false);
  /** Why the engine stopped. */
  error: string | null = $state(null);
  #searched: MoveValues = $state.raw({ moves: [], depth: 0 });
  #provedByServer: MoveValue[] = $state.raw([]);
  #slicesDone = 0;
  readonly #life = new AbortController();
  readonly #view: GameView;
  readonly #engine: EngineClient;
  readonly #sources: ProofSources;

  /** The best first. */
  readonly moves: MoveValue[] = $derived(
    this.#searched.moves
      .map((move) => this.#bestKnown(move))
      .sort((first, second) => second.value - first.value),
  );

  constructor(view: GameView, engine: EngineClient, sources: ProofSources) {
    this.#view = view;
    this.#engine = engine;
    this.#sources = sources;
  }

  get rules(): string {
    return this.#view.game.rules;
  }

  get depth(): number {
    return this.#searched.depth;
  }

  get isExact(): boolean {
    return this.moves.length > 0 && this.moves.every((move) => move.exact);
  }

  start(): void {
    if (!this.#view.outcome) this.deepen();
  }

  stop(): void {
    this.#life.abort();
  }

  async deepen(): Promise<void> {
    if (this.isThinking) return;
    this.isThinking = true;
    this.error = null;
    try {
      for (let count = 0; count < SLICES_PER_RUN && !this.#life.signal.aborted && !this.isExact; count++) {
        if (count === SLICES_BEFORE_KEPT_TABLES) await this.#sources.tables.loadKept(this.rules);
        if (count === SLICES_BEFORE_HELP) this.#getHelp();
        await this.#runSlice();
      }
    } catch (error) {
      this.error = errorText(error);
    }
    this.isThinking = false;
  }

  /** The server is asked first, since its answer may save a download. */
  async #getHelp(): Promise<void> {
    const { signal } = this.#life;
    const proved = await this.#sources.server.prove(this.#view.game, signal);
    if (proved) this.#provedByServer = [...proved, ...this.#provedByServer];
    if (!signal.aborted && !this.isExact) await this.#sources.tables.prepare(this.rules);
  }

  async #runSlice(): Promise<void> {
    const milliseconds = FIRST_SLICES[this.#slicesDone++] ?? LATER_SLICE;
    const values = await this.#engine.analyse({ game: this.#view.game, milliseconds });
    if (isAtLeastAsGood(values, this.#searched)) this.#searched = values;
  }

  #bestKnown(searched: MoveValue): MoveValue {
    if (searched.exact) return searched;
    return this.#provedByServer.find((proved) => proved.hole === searched.hole) ?? searched;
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
