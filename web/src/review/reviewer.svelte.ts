import { buildTables } from "../analysis/tables";
import { think } from "../core/engine";
import { moverOf, sideOf, upTo } from "../core/game";
import { messageOf } from "../core/wasm";
import type { GameText, Judgement, Side, Valued } from "../core/wire";

/** All in milliseconds. */
const GLANCE = 6;
const BUDGET = 8000;
const FOR_TABLES = 2500;
const LEAST = 15;
const MOST = 500;
const TABLE_SEEDS = 12;

export const forSouth = ({ hole, value }: Valued): number => (sideOf(hole) === "south" ? value : -value);

/** Judges every move at a glance, and then again with the time that is left. */
export class Reviewer {
  /** By move, with gaps at first. */
  judgements: (Judgement | undefined)[] = $state.raw([]);
  /** From 0 to 1. */
  progress = $state(0);
  state: "running" | "done" | "stopped" = $state("running");
  trouble = $state("");

  constructor(private readonly game: GameText) {}

  get turningPoint(): number {
    return this.judgements.findLastIndex((it) => it?.severity === "blunder");
  }

  /** Whether it is proved that the result turned there, or that it never did. */
  get isTurningPointExact(): boolean {
    return this.judgements.slice(Math.max(0, this.turningPoint)).every((judgement) => judgement?.exact);
  }

  totalLoss(side: Side): { seeds: number; exact: boolean } {
    const own = this.judgements.filter((_, ply) => moverOf(this.game.moves.charAt(ply)) === side);
    return { seeds: own.reduce((sum, it) => sum + (it?.loss ?? 0), 0), exact: own.every((it) => it?.exact) };
  }

  async run(): Promise<void> {
    // From the last move back, since what is proved there helps with those before.
    const plies = Array.from(this.game.moves, (_, ply) => ply).reverse();
    const deadline = performance.now() + BUDGET;
    this.judgements = plies.map(() => undefined);
    try {
      for (const ply of plies) await this.#judge(ply, GLANCE);
      const open = plies.filter((ply) => !this.judgements[ply]?.moves.every((it) => it.exact));
      if (open.length && this.state === "running")
        await buildTables(this.game.rules, TABLE_SEEDS, FOR_TABLES);
      for (const [done, ply] of open.entries()) {
        const share = (deadline - performance.now()) / (open.length - done);
        await this.#judge(ply, Math.round(Math.min(MOST, Math.max(LEAST, share))));
        this.progress = (done + 1) / open.length;
      }
      if (this.state === "running") this.state = "done";
    } catch (error) {
      [this.state, this.trouble] = ["stopped", messageOf(error)];
    }
  }

  stop(): void {
    if (this.state === "running") this.state = "stopped";
  }

  async #judge(ply: number, milliseconds: number): Promise<void> {
    if (this.state !== "running") return;
    const judgement = await think("judge", { game: upTo(this.game, ply + 1), milliseconds });
    if (this.state === "running") this.judgements = this.judgements.with(ply, judgement);
  }
}
