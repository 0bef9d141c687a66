/** As `signal.throwIfAborted()`, which older browsers lack. */
export function throwIfAborted(signal?: AbortSignal): void {
  if (signal?.aborted) throw new DOMException("The work was cancelled.", "AbortError");
}
