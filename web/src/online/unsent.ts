// Sends a stored request until the server answers it. Sending one twice does no harm.

import { Refused } from "../core/server";
import type { Timer } from "../platform/timer";
import type { StoredValue } from "../state/storage";

/** In milliseconds. */
export const RETRY_DELAY = 1000;

export interface Sending<Request, Answer> {
  stored: StoredValue<Request>;
  send(request: Request): Promise<Answer>;
  timer: Timer;
  /** Once it is aborted, the request stays stored for another page to send. */
  signal: AbortSignal;
  /** Called at each try that gets no answer. */
  onSilence(): void;
}

/** Null if nothing is stored, or if it is cancelled or aborted first. */
export async function sendUntilAnswered<Request, Answer>({
  stored,
  send,
  timer,
  signal,
  onSilence,
}: Sending<Request, Answer>): Promise<Answer | Refused | null> {
  const request = stored.read();
  // It may be cancelled, or a later one may take its place, during any wait.
  const isStillUnsent = (): boolean => stored.read() === request;
  while (request && !signal.aborted && isStillUnsent()) {
    const answer = await send(request).catch((error) => (error instanceof Refused ? error : null));
    if (answer) {
      if (isStillUnsent()) stored.remove();
      return answer;
    }
    if (!signal.aborted && isStillUnsent()) onSilence();
    await timer.sleep(RETRY_DELAY, signal);
  }
  return null;
}
