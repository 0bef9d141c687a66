// Takes the free seat of a game, through lost answers and reloads.

import { Refused } from "../core/server";
import type { Joined } from "../generated/server";
import { randomId } from "../platform/random";
import type { Timer } from "../platform/timer";
import type { StoredValue } from "../state/storage";
import type { GameServer } from "./api";
import type { Joining } from "./seats";
import { sendUntilAnswered } from "./unsent";

export interface JoinerOptions {
  gameId: string;
  stored: StoredValue<Joining>;
  server: GameServer;
  timer: Timer;
  signal: AbortSignal;
  /** For a join that the first release stored with no name. */
  savedName(): string;
  onSeat(granted: Joined): void;
  onRefusal(refusal: Refused): void;
}

export class Joiner {
  state: "idle" | "asking" | "heldUp" = $state("idle");
  #attempt = new AbortController();
  readonly #options: JoinerOptions;

  constructor(options: JoinerOptions) {
    this.#options = options;
    options.signal.addEventListener("abort", () => this.#attempt.abort());
  }

  join(name: string): Promise<void> {
    this.#options.stored.update((earlier) => ({ key: earlier?.key ?? randomId(), name }));
    return this.#ask();
  }

  /** Carries on with a join whose answer never came. */
  resume(): void {
    const joining = this.#options.stored.read();
    if (joining && !joining.isCancelled) this.#ask();
  }

  /** The key is kept, since the request may have arrived. */
  cancel(): void {
    if (this.state === "idle") return;
    this.#attempt.abort();
    this.state = "idle";
    const joining = this.#options.stored.read();
    if (joining) this.#options.stored.write({ ...joining, isCancelled: true });
  }

  /** For once both seats are taken. Asking then takes no seat, but finds one that a cancelled join got. */
  recoverCancelled(): void {
    if (this.state === "idle" && this.#options.stored.read()) this.#ask();
  }

  async #ask(): Promise<void> {
    const { gameId, stored, server, timer, savedName, onSeat, onRefusal } = this.#options;
    const wasCancelled = stored.read()?.isCancelled;
    this.#attempt.abort();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    this.state = "asking";
    const answer = await sendUntilAnswered({
      stored,
      send: ({ key, name = savedName() }) => server.join(gameId, { key, name }),
      timer,
      signal,
      onSilence: () => {
        this.state = "heldUp";
      },
    });
    if (!signal.aborted) this.state = "idle";
    if (answer instanceof Refused) {
      if (!wasCancelled) onRefusal(answer);
    } else if (answer) {
      onSeat(answer);
    }
  }
}
