// Judges every move of a game, in passes: a glance, so that there is soon something to show; then the
// server's proofs, if it gives any; and then a longer look at the moves that are still not proved.

import { bySide, upTo } from "../core/game";
import type { GameText, Judgement, ReviewSummary, ReviewUpdate } from "../core/wire";
import type { Environment } from "../environment";
import type { ProofSources } from "../proving/sources";
import { errorText } from "../text/later";
import { areAllMovesProved, isPlayedMoveProved } from "./proved";

// All in milliseconds.
const GLANCE = 6;
const LONGEST_SERVER_PASS = 30_000;
const LONGEST_WAIT_FOR_TABLES = 5000;
const SECOND_PASS = 8000;
const SHORTEST_SECOND_LOOK = 15;
const LONGEST_SECOND_LOOK = 1500;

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
  readonly #life = new AbortController();
  readonly #game: GameText;
  readonly #environment: Environment;
  readonly #sources: ProofSources;

  constructor(game: GameText, environment: Environment, sources: ProofSources) {
    this.#game = game;
    this.#environment = environment;
    this.#sources = sources;
  }

  get rules(): string {
    return this.#game.rules;
  }

  get hasJudgedAny(): boolean {
    return this.judgements.some((judgement) => judgement !== undefined);
  }

  get provedCount(): number {
    return this.judgements.filter(isPlayedMoveProved).length;
  }

  run(): Promise<void> {
    return this.#runPasses(async () => {
      await this.#glance();
      await this.#askServer();
      await this.#lookLonger();
    });
  }

  /** Goes over the unproved moves of a finished review again, as when there are larger tables. */
  async lookAgain(): Promise<void> {
    if (this.state === "done") await this.#runPasses(() => this.#lookLonger());
  }

  stop(): void {
    if (this.state === "running") this.state = "stopped";
    this.#life.abort();
    this.#publish();
  }

  async #runPasses(passes: () => Promise<void>): Promise<void> {
    if (this.#life.signal.aborted) return;
    this.state = "running";
    try {
      await passes();
      if (this.state === "running") this.state = "done";
    } catch (error) {
      this.state = "stopped";
      this.error = errorText(error);
    }
    this.#publish();
  }

  async #glance(): Promise<void> {
    const { engine } = this.#environment;
    this.#latestJudgements = Array.from(this.#game.moves, () => undefined);
    this.#publish();
    this.#latestSummary = await engine.startReview(this.#game);
    await this.#sources.tables.loadKept(this.rules);
    for (const ply of this.#unprovedPlies()) await this.#judge(ply, () => engine.reviewMove(ply, GLANCE));
    this.#publish();
  }

  async #askServer(): Promise<void> {
    const { engine, timer } = this.#environment;
    const deadline = timer.now() + LONGEST_SERVER_PASS;
    const plies = this.#unprovedPlies();
    for (const [done, ply] of plies.entries()) {
      if (timer.now() > deadline) break;
      const proved = await this.#sources.server.prove(upTo(this.#game, ply), this.#life.signal);
      if (!proved) break;
      await this.#judge(ply, () => engine.reviewWithProofs(ply, proved));
      this.progress = (done + 1) / plies.length;
    }
    this.#publish();
  }

  async #lookLonger(): Promise<void> {
    const { engine, timer } = this.#environment;
    const plies = this.#unprovedPlies();
    if (plies.length === 0 || this.state !== "running") return;
    this.progress = 0;
    // A slow download goes on meanwhile, and helps with the moves that are left.
    await Promise.race([this.#sources.tables.prepare(this.rules), timer.sleep(LONGEST_WAIT_FOR_TABLES)]);

    const deadline = timer.now() + SECOND_PASS;
    for (const [done, ply] of plies.entries()) {
      const evenShare = Math.round((deadline - timer.now()) / (plies.length - done));
      const milliseconds = Math.min(LONGEST_SECOND_LOOK, Math.max(SHORTEST_SECOND_LOOK, evenShare));
      await this.#judge(ply, () => engine.reviewMove(ply, milliseconds));
      this.progress = (done + 1) / plies.length;
    }
  }

  /** From the last move back, since what is proved there helps with those before. */
  #unprovedPlies(): number[] {
    const plies = [...this.#latestJudgements.keys()];
    return plies.filter((ply) => !areAllMovesProved(this.#latestJudgements[ply])).reverse();
  }

  async #judge(ply: number, ask: () => Promise<ReviewUpdate>): Promise<void> {
    if (this.state !== "running") return;
    const { judgement, summary } = await ask();
    if (this.state !== "running") return;
    this.#latestJudgements[ply] = judgement;
    this.#latestSummary = summary;
  }

  #publish(): void {
    this.judgements = [...this.#latestJudgements];
    this.summary = this.#latestSummary;
  }
}
