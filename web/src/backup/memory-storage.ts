// A stand-in for `localStorage`, through which a backup is read and checked as the real one is.

import type { TextStorage } from "../state/raw-storage";

/** As in `localStorage`, its keys are its own properties. */
export class MemoryStorage implements TextStorage {
  getItem(key: string): string | null {
    return Object.hasOwn(this, key) ? String(Reflect.get(this, key)) : null;
  }

  setItem(key: string, text: string): void {
    Reflect.set(this, key, text);
  }

  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}
