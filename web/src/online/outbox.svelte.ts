// One kind of request that a page has on its way to the server: a move, or an action.

import type { Refused } from "../core/server";
import { type Sending, sendUntilAnswered } from "./unsent";

export interface OutboxOptions<Request, Answer> extends Omit<Sending<Request, Answer>, "onSilence"> {
  /** Called while the request is still `pending`. */
  onAnswer(answer: Answer | Refused): void;
}

export class Outbox<Request, Answer> {
  /** Until it is answered or cancelled. */
  pending: Request | null = $state.raw(null);
  #unanswered: Request | null = $state.raw(null);
  readonly #options: OutboxOptions<Request, Answer>;

  constructor(options: OutboxOptions<Request, Answer>) {
    this.#options = options;
  }

  /** The pending request, once a try has had no answer. */
  get heldUp(): Request | null {
    return this.pending === this.#unanswered ? this.pending : null;
  }

  /** It takes the place of any that is pending. */
  send(request: Request): Promise<void> {
    this.#options.stored.write(request);
    return this.resume();
  }

  /** Sends whatever an earlier page left stored. */
  async resume(): Promise<void> {
    const request = this.#options.stored.read();
    this.pending = request;
    const onSilence = (): void => {
      this.#unanswered = request;
    };
    const answer = await sendUntilAnswered({ ...this.#options, onSilence });
    if (answer) this.#options.onAnswer(answer);
    if (this.pending === request) this.pending = null;
  }

  /** Stops sending it. If it has arrived already, the server's game will show that. */
  cancel(): void {
    this.#options.stored.remove();
    this.pending = null;
  }
}
