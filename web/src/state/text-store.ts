// The app's texts in the browser's storage, by name. It knows nothing of what they hold.
//
// A text that cannot be written waits in memory, and is written once there is room. If another tab changes
// what is under its name meanwhile, that stands, and the text is set aside as displaced.

import { nameAside } from "./set-aside";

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
  /** Called when a text has been set aside as displaced, so that it can be brought back. */
  onDisplaced(): void;
}

interface Unsaved {
  text: string;
  /** What was stored under its name, which it was to replace. */
  replaces: string | null;
  /** For a copy, the name of its original. */
  copyOf?: string;
}

export class TextStore {
  readonly #backend: StorageBackend;
  readonly #isReadOnly: (stored: string) => boolean;
  readonly #unsaved = new Map<string, Unsaved>();
  readonly #listeners = new Set<() => void>();

  /** A stored text that `isReadOnly` is never overwritten or removed. */
  constructor(backend: StorageBackend, isReadOnly: (stored: string) => boolean) {
    this.#backend = backend;
    this.#isReadOnly = isReadOnly;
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
    this.#displaceOvertaken();
    const keys = this.#withStorage((storage) => Object.keys(storage)) ?? [];
    const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...this.#unsaved.keys()])];
  }

  read(name: string): string | null {
    if (this.#unsaved.has(name)) this.#displaceOvertaken();
    return this.#unsaved.get(name)?.text ?? this.#storedText(name);
  }

  /** Every text, by its name. */
  readAll(): Record<string, string> {
    const texts = new Map<string, string>();
    for (const name of this.names()) {
      // Another tab may remove one at any moment.
      const text = this.read(name);
      if (text !== null) texts.set(name, text);
    }
    return Object.fromEntries(texts);
  }

  write(name: string, text: string): void {
    this.#write(name, text);
  }

  /** Writes a copy. Until that is stored, changes to its original wait in memory too. */
  writeCopy(original: string, name: string, text: string): void {
    this.#write(name, text, original);
  }

  remove(name: string): void {
    this.#unsaved.delete(name);
    if (!this.#holdsReadOnly(name)) this.#unstore(name);
    this.#afterChange();
  }

  /**
   * Puts a text under a new name in place of another, using the room that the old one leaves. If that
   * would take out of storage what cannot be stored again, it is not done, and this gives false.
   */
  replace(oldName: string, newName: string, text: string): boolean {
    const oldText = this.#storedText(oldName);
    const isOldInMemory = oldText === null || this.#isReadOnly(oldText);
    if (isOldInMemory) {
      this.write(newName, text);
      this.remove(oldName);
      return true;
    }
    if (this.#awaitsCopy(oldName) || !this.#mayOverwrite(newName)) return false;

    this.#unstore(oldName);
    if (this.#store(newName, text)) {
      // The old name may have an unsaved text too, and the listeners have yet to hear.
      this.remove(oldName);
      return true;
    }
    // Even this fails if the browser has lowered its quota.
    const isPutBack = this.#store(oldName, oldText);
    if (!isPutBack) this.#displace(oldName, oldText);
    return false;
  }

  /** Calls back at every change by this tab. Returns how to stop. */
  watch(onChange: () => void): () => void {
    this.#listeners.add(onChange);
    return () => this.#listeners.delete(onChange);
  }

  #write(name: string, text: string, copyOf?: string): void {
    this.#displaceOvertaken();
    this.#unsaved.set(name, { text, replaces: this.#storedText(name), copyOf });
    this.#afterChange();
  }

  /** Any change may have made room for what is waiting. */
  #afterChange(): void {
    this.#displaceOvertaken();
    // Copies go first, since other texts wait for them.
    const waiting = [...this.#unsaved];
    const copies = waiting.filter(([, { copyOf }]) => copyOf !== undefined);
    const others = waiting.filter(([, { copyOf }]) => copyOf === undefined);
    for (const [name, { text }] of [...copies, ...others]) {
      if (!this.#mayOverwrite(name)) continue;
      const isStored = this.#store(name, text);
      if (isStored) this.#unsaved.delete(name);
    }
    for (const listener of this.#listeners) listener();
  }

  /** Sets aside each waiting text under whose name another tab has made a change. */
  #displaceOvertaken(): void {
    for (const [name, { text, replaces }] of [...this.#unsaved]) {
      const stored = this.#storedText(name);
      if (stored === replaces) continue;
      this.#unsaved.delete(name);
      if (stored !== text) this.#displace(name, text);
    }
  }

  #displace(name: string, text: string): void {
    const aside = nameAside("displaced", name, text);
    const isStored = this.#store(aside, text);
    if (!isStored) this.#unsaved.set(aside, { text, replaces: this.#storedText(aside) });
    this.#backend.onDisplaced();
  }

  #mayOverwrite(name: string): boolean {
    return !this.#holdsReadOnly(name) && !this.#awaitsCopy(name);
  }

  #holdsReadOnly(name: string): boolean {
    const stored = this.#storedText(name);
    return stored !== null && this.#isReadOnly(stored);
  }

  #awaitsCopy(name: string): boolean {
    return [...this.#unsaved.values()].some(({ copyOf }) => copyOf === name);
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

  #unstore(name: string): void {
    this.#withStorage((storage) => storage.removeItem(PREFIX + name));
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
