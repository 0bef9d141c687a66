// Follows the download of the engine, so that a page can say what it waits for, and no wait is endless.

/** In milliseconds. A download that brings nothing for this long has stalled. */
const LONGEST_SILENCE = 12_000;

export class EngineDownload {
  isUnderWay = $state(false);
  #timeout: ReturnType<typeof setTimeout> | undefined;
  readonly #onStall: () => void;

  constructor(onStall: () => void) {
    this.#onStall = onStall;
  }

  /** It has begun, or more of it has arrived. */
  noteProgress(): void {
    this.isUnderWay = true;
    clearTimeout(this.#timeout);
    this.#timeout = setTimeout(this.#onStall, LONGEST_SILENCE);
  }

  end(): void {
    this.isUnderWay = false;
    clearTimeout(this.#timeout);
  }
}
