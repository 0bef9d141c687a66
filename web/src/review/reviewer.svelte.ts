// Has the engine judge every move of a game: first at a glance, so that there is soon something to show,
// and then again, with the time that is left, for the moves that the glance did not prove.

import { buildTables } from "../core/build-tables";
import { bySide } from "../core/game";
import type { GameText, Judgement, ReviewSummary } from "../core/wire";
import type { Environment } from "../environment";
import { errorText } from "../text/later";

// All in milliseconds.
const GLANCE = 6;
const WHOLE_REVIEW = 8000;
const LONGEST_TABLE_BUILD = 2500;
const SHORTEST_SECOND_LOOK = 15;
const LONGEST_SECOND_LOOK = 500;

const TABLE_SEEDS = 12;

const NOTHING_JUDGED: ReviewSummary = {
  totalLoss: bySide(() => ({ seeds: 0, exact: false })),
  turningPoint: null,
  isTurningPointExact: false,
};

export class Reviewer {
  // These two change only when a pass over the game ends, so that no figure moves while it is being read.
  /** By ply. A move that is not judged has a gap. */
  judgements: (Judgement | undefined)[] = $state.raw([]);
  summary: ReviewSummary = $state.raw(NOTHING_JUDGED);
  /** From 0 to 1. */
  progress = $state(0);
  state: "running" | "done" | "stopped" = $state("running");
  /** Why the engine stopped. */
  error: string | null = $state(null);
  #latestJudgements: (Judgement | undefined)[] = [];
  #latestSummary = NOTHING_JUDGED;
  readonly #game: GameText;
  readonly #environment: Environment;

  constructor(game: GameText, environment: Environment) {
    this.#game = game;
    this.#environment = environment;
  }

  get hasJudgedAny(): boolean {
    return this.judgements.some((judgement) => judgement !== undefined);
  }

  async run(): Promise<void> {
    try {
      await this.#judgeAll();
      if (this.state === "running") this.state = "done";
    } catch (error) {
      this.state = "stopped";
      this.error = errorText(error);
    }
    this.#publish();
  }

  stop(): void {
    if (this.state === "running") this.state = "stopped";
    this.#publish();
  }

  async #judgeAll(): Promise<void> {
    const { engine, timer } = this.#environment;
    const deadline = timer.now() + WHOLE_REVIEW;
    // From the last move back, since what is proved there helps with those before.
    const plies = Array.from(this.#game.moves, (_, ply) => ply).reverse();
    this.#latestJudgements = plies.map(() => undefined);
    this.#publish();
    this.#latestSummary = await engine.startReview(this.#game);
    for (const ply of plies) await this.#judge(ply, GLANCE);
    this.#publish();

    const unproved = plies.filter((ply) => !this.judgements[ply]?.moves.every((move) => move.exact));
    if (unproved.length === 0 || this.state !== "running") return;
    await buildTables(engine, {
      rules: this.#game.rules,
      seeds: TABLE_SEEDS,
      milliseconds: LONGEST_TABLE_BUILD,
    });
    for (const [done, ply] of unproved.entries()) {
      const evenShare = Math.round((deadline - timer.now()) / (unproved.length - done));
      await this.#judge(ply, Math.min(LONGEST_SECOND_LOOK, Math.max(SHORTEST_SECOND_LOOK, evenShare)));
      this.progress = (done + 1) / unproved.length;
    }
  }

  async #judge(ply: number, milliseconds: number): Promise<void> {
    if (this.state !== "running") return;
    const { judgement, summary } = await this.#environment.engine.reviewMove(ply, milliseconds);
    if (this.state !== "running") return;
    this.#latestJudgements[ply] = judgement;
    this.#latestSummary = summary;
  }

  #publish(): void {
    this.judgements = [...this.#latestJudgements];
    this.summary = this.#latestSummary;
  }
}
