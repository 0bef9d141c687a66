// The app's own keys in the browser's storage. A failure is reported, and never thrown.

const PREFIX = "ayoayo.";

export type StorageProblem = "full" | "blocked" | "damaged" | "newer";

/** Its keys are its own properties. */
export type TextStorage = Pick<Storage, "getItem" | "setItem" | "removeItem">;

export interface StorageBackend {
  /** It may throw, as `localStorage` does where it is blocked. */
  open(): TextStorage;
  /** Calls back when another tab may have changed anything. Returns how to stop. */
  watch(onChange: () => void): () => void;
  report(problem: StorageProblem): void;
  /** Called when a text has been set aside as a conflict copy, so that it can be brought back. */
  onConflict(): void;
}

export class RawStorage {
  readonly #backend: StorageBackend;

  constructor(backend: StorageBackend) {
    this.#backend = backend;
  }

  names(): string[] {
    const keys = this.#attempt((storage) => Object.keys(storage)) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  }

  get(name: string): string | null {
    return this.#attempt((storage) => storage.getItem(PREFIX + name));
  }

  /** Says whether it was stored. */
  set(name: string, text: string): boolean {
    const isStored = this.#attempt((storage) => {
      storage.setItem(PREFIX + name, text);
      return true;
    });
    return isStored ?? false;
  }

  remove(name: string): void {
    this.#attempt((storage) => storage.removeItem(PREFIX + name));
  }

  /** Null if storage fails. */
  #attempt<T>(use: (storage: TextStorage) => T): T | null {
    try {
      return use(this.#backend.open());
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#backend.report(isFull ? "full" : "blocked");
      return null;
    }
  }
}
