// The app's texts in the browser's storage, by name. It knows nothing of what they hold.
//
// A text that cannot be stored is unsaved: it lives in memory until there is room. If another tab changes
// what is under its name meanwhile, that stands, and the text is set aside as a conflict copy. Any call,
// even a read, may be the one that notices this.
//
// Two things keep a full storage from losing what it already has. A safety copy that is unsaved holds back
// writes to its original. A retired text is hidden, but stays stored until nothing is unsaved.

import { RawStorage, type StorageBackend } from "./raw-storage";
import { nameAside } from "./set-aside";

interface Unsaved {
  text: string;
  /** What was stored under its name, which it was to replace. */
  replaces: string | null;
  /** For a safety copy, the name of its original. */
  copyOf?: string;
}

export class TextStore {
  readonly #backend: StorageBackend;
  readonly #storage: RawStorage;
  readonly #isReadOnly: (stored: string) => boolean;
  readonly #unsaved = new Map<string, Unsaved>();
  /** The texts that are to be removed once nothing is unsaved, by name. */
  readonly #retired = new Map<string, string>();
  readonly #listeners = new Set<() => void>();

  /** A stored text that `isReadOnly` is never overwritten or removed. */
  constructor(backend: StorageBackend, isReadOnly: (stored: string) => boolean) {
    this.#backend = backend;
    this.#storage = new RawStorage(backend);
    this.#isReadOnly = isReadOnly;
  }

  /** Whether anything lives only in memory. */
  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** Whether a text will outlast the page. */
  isStored(name: string): boolean {
    return !this.#unsaved.has(name) && this.#storage.get(name) !== null;
  }

  names(): string[] {
    this.#setAsideConflicts();
    const names = new Set([...this.#storage.names(), ...this.#unsaved.keys()]);
    return [...names].filter((name) => !this.#isRetired(name));
  }

  read(name: string): string | null {
    if (this.#unsaved.has(name)) this.#setAsideConflicts();
    return this.#isRetired(name) ? null : this.#currentText(name);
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
    // An unsaved safety copy is still one when it is written again, as from a backup.
    this.#write(name, text, this.#unsaved.get(name)?.copyOf);
  }

  /** Until the copy is stored, what is written to its original stays unsaved too. */
  writeSafetyCopy(original: string, name: string, text: string): void {
    this.#write(name, text, original);
  }

  remove(name: string): void {
    this.#unsaved.delete(name);
    if (!this.#holdsReadOnly(name)) this.#storage.remove(name);
    this.#afterChange();
  }

  /**
   * Removes a text whose contents have been written under another name. It is gone from this tab at once,
   * but stays in storage while anything is unsaved, since it may be all that a reload would find.
   */
  retire(name: string): void {
    // An unsaved safety copy must stay, to go on holding back writes to its original.
    const isCopy = this.#unsaved.get(name)?.copyOf !== undefined;
    if (!isCopy) this.#unsaved.delete(name);
    const text = this.#currentText(name);
    if (text !== null) this.#retired.set(name, text);
    this.#afterChange();
  }

  /**
   * Puts a text under a new name in place of another, using the room that the old one leaves. If the old
   * one is stored and the new one cannot be, the old one is kept, and this gives false. An old one that
   * was never stored is replaced in any case, and the new one may then be unsaved too.
   */
  replace(oldName: string, newName: string, text: string): boolean {
    const oldText = this.#storage.get(oldName);
    const nothingLeavesStorage = oldText === null || this.#isReadOnly(oldText);
    if (nothingLeavesStorage) {
      this.write(newName, text);
      this.remove(oldName);
      return true;
    }
    if (this.#awaitsSafetyCopy(oldName) || !this.#mayOverwrite(newName)) return false;

    const isSwapped = this.#swapInStorage(oldName, oldText, newName, text);
    // The old name may have an unsaved text too, and the listeners have yet to hear.
    if (isSwapped) this.remove(oldName);
    return isSwapped;
  }

  /** Tries again, as when another tab may have made room. */
  storeUnsaved(): void {
    if (this.hasUnsaved) this.#afterChange();
  }

  /** Calls back at every change by this tab. Returns how to stop. */
  watch(onChange: () => void): () => void {
    this.#listeners.add(onChange);
    return () => this.#listeners.delete(onChange);
  }

  #write(name: string, text: string, copyOf: string | undefined): void {
    this.#setAsideConflicts();
    this.#retired.delete(name);
    this.#unsaved.set(name, { text, replaces: this.#storage.get(name), copyOf });
    this.#afterChange();
  }

  /** If the new text does not fit, the old one is put back, and this gives false. */
  #swapInStorage(oldName: string, oldText: string, newName: string, newText: string): boolean {
    this.#storage.remove(oldName);
    if (this.#storage.set(newName, newText)) return true;
    // Even this fails if another tab has taken the room, or the browser has lowered its quota.
    const isPutBack = this.#storage.set(oldName, oldText);
    if (!isPutBack) this.#keepConflictCopy(oldName, oldText);
    return false;
  }

  /** Any change may have made room for what is unsaved. */
  #afterChange(): void {
    this.#setAsideConflicts();
    this.#storeWhatFits();
    if (!this.hasUnsaved) this.#removeRetired();
    for (const listener of this.#listeners) listener();
  }

  #storeWhatFits(): void {
    // Safety copies go first, since their originals wait for them.
    const unsaved = [...this.#unsaved];
    const copies = unsaved.filter(([, { copyOf }]) => copyOf !== undefined);
    const others = unsaved.filter(([, { copyOf }]) => copyOf === undefined);
    for (const [name, { text }] of [...copies, ...others]) {
      if (!this.#mayOverwrite(name)) continue;
      const isStored = this.#storage.set(name, text);
      if (isStored) this.#unsaved.delete(name);
    }
  }

  #removeRetired(): void {
    for (const name of this.#retired.keys()) {
      if (this.#isRetired(name)) this.#storage.remove(name);
    }
    this.#retired.clear();
  }

  #setAsideConflicts(): void {
    for (const [name, { text, replaces }] of [...this.#unsaved]) {
      const stored = this.#storage.get(name);
      if (stored === replaces) continue;
      this.#unsaved.delete(name);
      if (stored !== text) this.#keepConflictCopy(name, text);
    }
  }

  #keepConflictCopy(name: string, text: string): void {
    const aside = nameAside("conflict", name, text);
    this.#retired.delete(aside);
    const isStored = this.#storage.set(aside, text);
    if (!isStored) this.#unsaved.set(aside, { text, replaces: this.#storage.get(aside) });
    this.#backend.onConflict();
  }

  /** Not if another tab has stored something new under the name since. */
  #isRetired(name: string): boolean {
    return this.#retired.has(name) && this.#retired.get(name) === this.#currentText(name);
  }

  #mayOverwrite(name: string): boolean {
    return !this.#holdsReadOnly(name) && !this.#awaitsSafetyCopy(name);
  }

  #holdsReadOnly(name: string): boolean {
    const stored = this.#storage.get(name);
    return stored !== null && this.#isReadOnly(stored);
  }

  #awaitsSafetyCopy(name: string): boolean {
    return [...this.#unsaved.values()].some(({ copyOf }) => copyOf === name);
  }

  #currentText(name: string): string | null {
    return this.#unsaved.get(name)?.text ?? this.#storage.get(name);
  }
}
