// Something on the server that a page shows, and asks for again and again.

import { Refused } from "../core/server";
import type { Timer } from "../platform/timer";

export class Poller<T> {
  /** Null until the server is first heard. It stays while the server cannot be. */
  value: T | null = $state.raw(null);
  refusal: Refused | null = $state.raw(null);
  isLost = $state(false);
  /** Counts the values that have come, so that an answer which was overtaken is dropped. */
  #updates = 0;
  readonly #fetch: (known: T | null) => Promise<T>;
  readonly #timer: Timer;

  /** `fetch` may give back the value that it is handed, if nothing has changed. */
  constructor(fetch: (known: T | null) => Promise<T>, timer: Timer) {
    this.#fetch = fetch;
    this.#timer = timer;
  }

  /** Asks at once, and then so many milliseconds after each answer. Returns how to stop. */
  start(interval: number): () => void {
    const lifetime = new AbortController();
    const poll = async (): Promise<void> => {
      while (!lifetime.signal.aborted) {
        await this.refresh();
        await this.#timer.sleep(interval, lifetime.signal);
      }
    };
    // Later, so that an effect which starts it does not come to depend on its value.
    queueMicrotask(poll);
    return () => lifetime.abort();
  }

  async refresh(): Promise<void> {
    const updatesBefore = this.#updates;
    try {
      const value = await this.#fetch(this.value);
      if (this.#updates === updatesBefore) this.set(value);
    } catch (error) {
      this.refusal = error instanceof Refused ? error : null;
      this.isLost = this.refusal === null;
    }
  }

  /** For a value that came as the answer to a change. */
  set(value: T): void {
    this.#updates++;
    this.value = value;
    this.refusal = null;
    this.isLost = false;
  }
}
