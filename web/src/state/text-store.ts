// The app's texts in the browser's storage, by name. It knows nothing of what they hold.
//
// A text that cannot be written lives in memory, and is written once there is room. If another tab
// stores something under its name meanwhile, that stands, and the text is handed back to be kept beside it.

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
  /** Called with a text that was never stored, when another tab has taken its name. */
  rescue(name: string, text: string): void;
}

interface Unsaved {
  text: string;
  /** What was stored under its name, which it was to replace. */
  replaces: string | null;
}

export class TextStore {
  readonly #backend: StorageBackend;
  readonly #mayReplace: (stored: string) => boolean;
  readonly #unsaved = new Map<string, Unsaved>();
  readonly #listeners = new Set<() => void>();

  constructor(backend: StorageBackend, mayReplace: (stored: string) => boolean) {
    this.#backend = backend;
    this.#mayReplace = mayReplace;
  }

  /** Whether anything lives only in memory. */
  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** Whether a text will outlast the page. */
  isStored(name: string): boolean {
    return !this.#unsaved.has(name) && this.#storedText(name) !== null;
  }

  names(): string[] {
    const keys = this.#withStorage((storage) => Object.keys(storage)) ?? [];
    const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...this.#unsaved.keys()])];
  }

  /** If another tab has overwritten a text that lived in memory, this starts its rescue. */
  read(name: string): string | null {
    this.#rescueIfOverwritten(name);
    return this.#unsaved.get(name)?.text ?? this.#storedText(name);
  }

  write(name: string, text: string): void {
    this.#rescueIfOverwritten(name);
    this.#unsaved.set(name, { text, replaces: this.#storedText(name) });
    this.#afterChange();
  }

  remove(name: string): void {
    this.#unsaved.delete(name);
    this.#withStorage((storage) => storage.removeItem(PREFIX + name));
    this.#afterChange();
  }

  /**
   * Puts a text under a new name in place of another, using the room that the old one leaves. If the new
   * one cannot be stored and the old one was, nothing changes and this gives false.
   */
  replace(oldName: string, newName: string, text: string): boolean {
    const oldText = this.#storedText(oldName);
    if (oldText === null) {
      this.write(newName, text);
      this.remove(oldName);
      return true;
    }

    this.#withStorage((storage) => storage.removeItem(PREFIX + oldName));
    const isReplaced = this.#store(newName, text);
    // The old name may have an unsaved text too, and the listeners have yet to hear.
    if (isReplaced) this.remove(oldName);
    else this.#store(oldName, oldText);
    return isReplaced;
  }

  /** Calls back at every change by this tab. Returns how to stop. */
  watch(onChange: () => void): () => void {
    this.#listeners.add(onChange);
    return () => this.#listeners.delete(onChange);
  }

  /** Any change may have made room for what is waiting. */
  #afterChange(): void {
    for (const name of [...this.#unsaved.keys()]) this.#rescueIfOverwritten(name);
    for (const [name, { text, replaces }] of this.#unsaved) {
      if (replaces !== null && !this.#mayReplace(replaces)) continue;
      const isStored = this.#store(name, text);
      if (isStored) this.#unsaved.delete(name);
    }
    for (const listener of this.#listeners) listener();
  }

  #rescueIfOverwritten(name: string): void {
    const unsaved = this.#unsaved.get(name);
    if (!unsaved || unsaved.replaces === this.#storedText(name)) return;
    this.#unsaved.delete(name);
    this.#backend.rescue(name, unsaved.text);
  }

  #storedText(name: string): string | null {
    return this.#withStorage((storage) => storage.getItem(PREFIX + name));
  }

  /** Says whether it was stored. */
  #store(name: string, text: string): boolean {
    const isStored = this.#withStorage((storage) => {
      storage.setItem(PREFIX + name, text);
      return true;
    });
    return isStored ?? false;
  }

  /** If storage fails, this reports it and gives null. */
  #withStorage<T>(use: (storage: TextStorage) => T): T | null {
    try {
      return use(this.#backend.open());
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#backend.report(isFull ? "full" : "blocked");
      return null;
    }
  }
}
