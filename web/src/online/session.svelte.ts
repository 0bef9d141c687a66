import * as v from "valibot";
import { pause, Scene } from "../board/scene.svelte";
import { letter, other, randomWord, upTo, withMoves } from "../core/game";
import { call, Refused } from "../core/server";
import type { GameText } from "../core/wire";
import { report } from "../state/notices.svelte";
import { redirect } from "../state/route.svelte";
import { Side } from "../state/schemas";
import { type Action, gameOf, keepSeat, pathOf, Remote, retryKeys, type Seat, seats } from "./api";
import { Line } from "./line.svelte";

const BETWEEN_RETRIES = 1000;
/** Further behind than this, the board catches up at once. */
const MOST_QUEUED_MOVES = 3;

/** One online game on this page. The board follows the server's, plus any move that is on its way. */
export class Session {
  remote: Remote | null = $state.raw(null);
  /** When `remote` arrived, by `performance.now()`. */
  heardAt = $state(0);
  scene: Scene | null = $state.raw(null);
  seat: Seat | null;
  sending: { ply: number; move: string; revision: number } | null = $state.raw(null);
  readonly line: Line;
  #isOpen = true;
  #isCatchingUp = false;

  constructor(readonly id: string) {
    this.seat = $state.raw(seats.of(id).read());
    this.line = new Line(id, (game, isFirst) => this.#hear(game, isFirst));
  }

  /** Returns how to close it. */
  open(): () => void {
    const hangUp = this.line.open();
    const unwatch = seats.of(this.id).watch(() => {
      this.seat = seats.of(this.id).read();
    });
    // A join whose answer never came is asked again, and gets the same seat.
    if (!this.seat && retryKeys.of(this.id).read()) this.join("");
    return () => {
      this.#isOpen = false;
      hangUp();
      unwatch();
    };
  }

  async join(name: string): Promise<void> {
    const kept = retryKeys.of(this.id);
    const key = kept.read() ?? randomWord();
    kept.write(key);
    const seat = await this.#persist(() =>
      call(v.object({ token: v.string(), side: Side }), `${pathOf(this.id)}/join`, { body: { name, key } }),
    );
    if (seat) this.seat = keepSeat({ id: this.id, ...seat });
    if (seat || this.#isOpen) kept.remove();
  }

  /** Takes over a seat from another device. */
  async adopt(token: string): Promise<void> {
    const found = await this.#persist(() =>
      call(v.object({ side: Side }), `${pathOf(this.id)}/seat`, { token }),
    );
    if (found) keepSeat({ id: this.id, token, ...found });
    if (this.#isOpen) redirect(`#/g/${this.id}`);
  }

  async play(hole: number): Promise<void> {
    if (!this.remote) return;
    const sending = { ply: this.remote.moves.length, move: letter(hole), revision: this.remote.revision };
    this.sending = sending;
    this.#follow();
    await this.#send("moves", sending);
    if (this.sending === sending) this.sending = null;
    this.#follow();
  }

  act(action: Action): Promise<void> {
    return this.#send("actions", { action, revision: this.remote?.revision });
  }

  async #send(kind: "moves" | "actions", body: object): Promise<void> {
    const game = await this.#persist(() =>
      call(Remote, `${pathOf(this.id)}/${kind}`, { body, token: this.seat?.token }),
    );
    if (game) this.#hear(game, false);
  }

  /** Asks until the server answers. Every request here is safe to repeat. */
  async #persist<T>(ask: () => Promise<T>): Promise<T | null> {
    while (this.#isOpen) {
      try {
        return await ask();
      } catch (error) {
        if (error instanceof Refused) {
          report(error);
          break;
        }
        await pause(BETWEEN_RETRIES);
      }
    }
    return null;
  }

  #hear(game: Remote, isFirst: boolean): void {
    const before = this.remote;
    if (!this.#isOpen || (before && game.revision < before.revision && !isFirst)) return;
    [this.remote, this.heardAt] = [game, performance.now()];
    if (game.state.over || game.moves.length !== this.sending?.ply) this.sending = null;
    this.scene ??= new Scene(gameOf(game));
    this.#follow();
    if (!game.rematch) return;
    if (this.seat && !seats.of(game.rematch).read())
      keepSeat({ ...this.seat, id: game.rematch, side: other(this.seat.side) });
    if (before && !before.rematch) redirect(`#/g/${game.rematch}`);
  }

  #target(remote: Remote): GameText {
    return this.sending ? withMoves(gameOf(remote), this.sending.move) : gameOf(remote);
  }

  async #follow(): Promise<void> {
    const { scene } = this;
    if (!scene || !this.remote) return;
    const isBehind = (target: GameText): boolean => {
      const gap = target.moves.length - scene.game.moves.length;
      return gap > 0 && gap <= MOST_QUEUED_MOVES && target.moves.startsWith(scene.game.moves);
    };
    let target = this.#target(this.remote);
    if (isBehind(target)) {
      // The clock allows only for the newest move, so what is still playing gives way.
      scene.skip();
      if (this.#isCatchingUp) return;
      this.#isCatchingUp = true;
      for (; isBehind(target) && this.#isOpen; target = this.#target(this.remote)) {
        const { clock } = this.remote;
        const free =
          clock?.running && !this.sending ? clock.delay - (performance.now() - this.heardAt) : undefined;
        const moves = target.moves.length - scene.game.moves.length;
        await scene.play(upTo(target, scene.game.moves.length + 1), free && Math.max(0, free / moves));
      }
      this.#isCatchingUp = false;
    }
    if (target.moves !== scene.game.moves || Boolean(target.end) !== Boolean(scene.game.end))
      scene.jump(target);
  }
}
