import { pause, Scene } from "../board/scene.svelte";
import { letter, moverOf, newGame, withMoves } from "../core/game";
import type { GameText, Side } from "../core/wire";
import { speed } from "../state/settings.svelte";
import { type Progress, type Puzzle, progress, record, type Try } from "./collection";

/** A player's go at a puzzle. It needs no engine, since every try's line was proved beforehand. */
export class Attempt {
  readonly scene: Scene;
  readonly side: Side;
  state: "choosing" | "answering" | "wrong" | "solved" = $state("choosing");
  step = $state(0);
  tried: Try | null = $state.raw(null);
  isHinted = $state(false);
  progress: Progress = $state.raw(progress());
  /** The game at the start of this step. */
  #turn: GameText;
  #showing = 0;

  constructor(readonly puzzle: Puzzle) {
    this.#turn = newGame(puzzle.rules, puzzle.position);
    this.scene = new Scene(this.#turn);
    this.side = this.scene.view.turn;
  }

  get best(): Try | undefined {
    return this.puzzle.steps[this.step]?.[0];
  }

  async play(hole: number): Promise<void> {
    const tried = this.puzzle.steps[this.step]?.find((it) => it.move === letter(hole));
    if (!tried) return;
    const isGood = tried.value >= (this.puzzle.goal === "win" ? 1 : 0);
    const goesOn = tried === this.best && this.step + 1 < this.puzzle.steps.length;
    [this.tried, this.state] = [tried, goesOn ? "answering" : isGood ? "solved" : "wrong"];
    if (!goesOn) this.progress = record(this.puzzle, isGood);
    const ownNext = tried.line.findIndex((move, at) => at > 0 && moverOf(move) === this.side);
    const untilOwnTurn = tried.line.slice(0, ownNext < 0 ? undefined : ownNext);
    const isShown = await this.#show(goesOn ? untilOwnTurn : isGood ? [tried.move] : tried.line);
    if (goesOn && isShown)
      [this.#turn, this.step, this.state, this.isHinted] = [
        this.scene.game,
        this.step + 1,
        "choosing",
        false,
      ];
  }

  retry(): void {
    this.stop();
    [this.tried, this.state] = [null, "choosing"];
    this.scene.jump(this.#turn);
  }

  hint(): void {
    this.isHinted = true;
    this.progress = record(this.puzzle, false);
  }

  stop(): void {
    this.#showing++;
  }

  /** Says whether it was left to finish. */
  async #show(line: string[]): Promise<boolean> {
    const showing = ++this.#showing;
    for (const [at, move] of line.entries()) {
      if (at) await pause(speed() === "instant" ? 400 : 700);
      if (showing !== this.#showing) return false;
      await this.scene.play(withMoves(this.scene.game, move));
    }
    return showing === this.#showing;
  }
}
