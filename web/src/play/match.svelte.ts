import { pause, Scene } from "../board/scene.svelte";
import { think } from "../core/engine";
import { letter, moverOf, upTo, withMoves } from "../core/game";
import { messageOf } from "../core/wasm";
import type { End, GameText, Valued } from "../core/wire";
import { speed } from "../state/settings.svelte";
import { t } from "../text";
import { current, FIRST_SETUP, fresh, makeCurrent, type Saved } from "./saved";

const THINKING = 1500;
const HINTING = 700;
const FRAME_OR_TWO = 40;
/** A moment to take in one move before the reply begins. */
const BREATH = { slow: 1200, normal: 800, fast: 350, instant: 0 };

/** The current game on this device. Each change is saved before it is shown. */
export class Match {
  saved: Saved = $state.raw(current.read() ?? fresh(FIRST_SETUP));
  readonly scene = new Scene(this.saved.game);
  hint: Valued | "wanted" | null = $state.raw(null);
  /** Why the computer cannot move. */
  trouble: string | null = $state(null);
  /** Work that began before the latest change is dropped. */
  #changes = 0;

  get isComputersTurn(): boolean {
    return !this.scene.view.outcome && this.scene.view.turn === this.saved.computer;
  }

  /** Follows other tabs. Returns how to stop. */
  open(): () => void {
    const unwatch = current.watch(() => {
      this.#adopt(current.read() ?? this.saved);
      this.scene.jump(this.saved.game);
    });
    // If the tab that owed the computer's move was closed, this one makes it.
    const resume = (): Promise<void> => this.carryOn();
    addEventListener("focus", resume);
    resume();
    return () => {
      this.#changes++;
      unwatch();
      removeEventListener("focus", resume);
    };
  }

  begin(saved: Saved): void {
    makeCurrent(saved);
    this.#adopt(saved);
    this.scene.jump(saved.game);
    this.carryOn();
  }

  play(hole: number): Promise<void> {
    const game = withMoves(this.saved.game, letter(hole));
    this.#save({ game });
    return this.carryOn(this.scene.play(game));
  }

  get canUndo(): boolean {
    return this.saved.game.end !== null || this.#lastChoice() >= 0;
  }

  /** Takes back an early ending, or else every move since a person last chose one. */
  undo(): void {
    const { game } = this.saved;
    this.#show(upTo(game, game.end ? game.moves.length : this.#lastChoice()));
  }

  end(end: End): void {
    this.#show({ ...this.saved.game, end });
  }

  playOn(): void {
    this.saved = { ...this.saved, playsOn: true };
    current.write(this.saved);
  }

  async askHint(): Promise<void> {
    this.hint = "wanted";
    this.hint = (await this.#choose(8, HINTING)) ?? null;
  }

  /** Lets the computer move. It thinks while the move before is still being shown. */
  async carryOn(shown: Promise<void> = Promise.resolve()): Promise<void> {
    if (!this.isComputersTurn) return;
    const changes = this.#changes;
    const ready = shown.then(() => pause(BREATH[speed()]));
    const [choice] = await Promise.all([this.#choose(this.saved.level, THINKING), ready]);
    while (this.scene.busy && changes === this.#changes) await pause(100);
    if (choice && changes === this.#changes) await this.play(choice.hole);
  }

  async #choose(level: number, milliseconds: number): Promise<Valued | undefined> {
    const [changes, { game, id }] = [this.#changes, this.saved];
    this.trouble = null;
    try {
      // Starting the worker can wait until the move before has been drawn.
      await pause(FRAME_OR_TWO);
      const choice = await think("choose", {
        game,
        level,
        seed: Number.parseInt(id.slice(0, 8), 16),
        milliseconds,
      });
      return changes === this.#changes ? choice : undefined;
    } catch (error) {
      if (changes === this.#changes) this.trouble = t.play.cannotThink(messageOf(error));
      return undefined;
    }
  }

  #lastChoice(): number {
    return [...this.saved.game.moves].findLastIndex((move) => moverOf(move) !== this.saved.computer);
  }

  #show(game: GameText): void {
    this.#save({ game });
    this.scene.jump(game);
    this.carryOn();
  }

  #save(changes: Partial<Saved>): void {
    this.#adopt({ ...this.saved, ...changes });
    current.write(this.saved);
  }

  #adopt(saved: Saved): void {
    this.#changes++;
    [this.saved, this.hint, this.trouble] = [saved, null, null];
  }
}
