// Time as a value that is handed to whatever waits. All times are in milliseconds.

export interface Timer {
  /** A steady clock with an arbitrary zero. */
  now(): number;
  /** Returns how to cancel. */
  after(delay: number, run: () => void): () => void;
  /** Resolves early, and does not reject, if the signal is aborted meanwhile. */
  sleep(duration: number, signal?: AbortSignal): Promise<void>;
}

function after(delay: number, run: () => void): () => void {
  const timeout = setTimeout(run, delay);
  return () => clearTimeout(timeout);
}

function sleep(duration: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      cancel();
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const cancel = after(duration, wake);
    signal?.addEventListener("abort", wake);
  });
}

export const systemTimer: Timer = { now: () => performance.now(), after, sleep };
