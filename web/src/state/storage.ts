// Versioned values in the browser's storage. If it fails, the player is told and they live in memory.

import * as v from "valibot";
import { t } from "../text";
import { notifyOnce } from "./notices.svelte";

const PREFIX = "ayoayo.";
const VERSION = 1;

/** What could not be written. */
const unsaved = new Map<string, string>();

function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    notifyOnce(isFull ? t.storage.full : t.storage.blocked);
    return undefined;
  }
}

function store(key: string, text: string): void {
  unsaved.set(key, text);
  attempt((storage) => {
    storage.setItem(key, text);
    unsaved.delete(key);
  });
}

function unwrap(text: string | null | undefined): { version?: unknown; data?: unknown } {
  try {
    return Object(JSON.parse(text ?? ""));
  } catch {
    return {};
  }
}

const isNewer = (text: string | null | undefined): boolean => Number(unwrap(text).version) > VERSION;

export class Shelf<T> {
  private readonly key: string;

  constructor(
    name: string,
    private readonly schema: v.GenericSchema<unknown, T>,
  ) {
    this.key = PREFIX + name;
  }

  read(): T | null {
    const text = unsaved.get(this.key) ?? attempt((storage) => storage.getItem(this.key));
    if (typeof text !== "string") return null;
    const { version, data } = unwrap(text);
    const parsed = version === VERSION ? v.safeParse(this.schema, data) : null;
    if (parsed?.success) return parsed.output;
    notifyOnce(isNewer(text) ? t.storage.newer : t.storage.damaged);
    if (!isNewer(text)) this.setAside(text);
    return null;
  }

  write(data: T): void {
    const text = JSON.stringify({ version: VERSION, data });
    if (isNewer(attempt((storage) => storage.getItem(this.key)))) unsaved.set(this.key, text);
    else store(this.key, text);
  }

  remove(): void {
    unsaved.delete(this.key);
    attempt((storage) => storage.removeItem(this.key));
  }

  /** Calls back when another tab changes it. Returns how to stop. */
  watch(changed: () => void): () => void {
    const listener = (event: StorageEvent): void => {
      if (event.key === this.key) changed();
    };
    addEventListener("storage", listener);
    return () => removeEventListener("storage", listener);
  }

  private setAside(text: string): void {
    attempt((storage) => {
      storage.setItem(`${PREFIX}damaged.${Date.now()}.${this.key}`, text);
      storage.removeItem(this.key);
    });
  }
}

/** Many values of one kind, each under its own key, so that damage to one spares the rest. */
export class Shelves<T> {
  constructor(
    private readonly kind: string,
    private readonly schema: v.GenericSchema<unknown, T>,
  ) {}

  of(id: string): Shelf<T> {
    return new Shelf(`${this.kind}.${id}`, this.schema);
  }

  all(): T[] {
    const start = `${PREFIX}${this.kind}.`;
    const keys = new Set([...(attempt((storage) => Object.keys(storage)) ?? []), ...unsaved.keys()]);
    return [...keys].flatMap(
      (key) => (key.startsWith(start) && this.of(key.slice(start.length)).read()) || [],
    );
  }
}
