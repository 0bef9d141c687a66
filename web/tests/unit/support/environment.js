// An environment with no browser behind it.

import { vi } from "vitest";
import { MemoryStorage } from "../../../src/backup/memory-storage";
import { systemTimer } from "../../../src/platform/timer";
import { Persistence } from "../../../src/state/storage";
import { toyRules } from "./rules";

/** Lets this many milliseconds pass. With none, it only lets pending promises settle. */
export const wait = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

export class FakeBackend {
  storage = new MemoryStorage();
  problems = [];
  conflicts = 0;
  #watchers = new Set();

  open() {
    return this.storage;
  }

  watch(watcher) {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  report(problem) {
    this.problems.push(problem);
  }

  onConflict() {
    this.conflicts++;
  }

  /** Leaves room for only so many more characters. */
  leaveRoom(characters) {
    const size = (items) => Object.entries(items).flat().join("").length;
    const { storage } = this;
    const quota = size(storage) + characters;
    function setItem(key, text) {
      if (size({ ...storage, [key]: text }) > quota) throw new DOMException("", "QuotaExceededError");
      storage[key] = text;
    }
    Object.defineProperty(storage, "setItem", { value: setItem, configurable: true });
  }

  /** What is stored under `ayoayo.NAME`, without its envelope. */
  get(name) {
    return JSON.parse(this.storage.getItem(`ayoayo.${name}`))?.data;
  }

  /** Writes as an earlier visit or another tab would. */
  set(name, data) {
    const key = `ayoayo.${name}`;
    this.storage.setItem(key, JSON.stringify({ version: 1, data }));
    for (const watcher of this.#watchers) watcher();
  }

  /** Everything that is stored, to compare with what is stored later. */
  snapshot() {
    return { ...this.storage };
  }
}

/** Moves are instant unless `changes` gives a speed. */
export function fakeEnvironment(changes = {}) {
  const backend = new FakeBackend();
  return {
    backend,
    persistence: new Persistence(backend),
    rules: toyRules,
    engine: {},
    prepareTables: vi.fn(),
    timer: systemTimer,
    speed: () => "instant",
    isHidden: () => false,
    playSound: vi.fn(),
    ...changes,
  };
}

/** Another tab on the same storage. Neither hears of the other's changes, as if it were asleep. */
export function anotherTab(environment) {
  const tab = fakeEnvironment({ engine: environment.engine });
  tab.backend.storage = environment.backend.storage;
  return tab;
}

/** Tables that are ready at once, and a server that answers as `prove` does. */
export function fakeProofSources(prove = () => null) {
  return {
    tables: { loadKept: vi.fn(async () => {}), prepare: vi.fn(async () => {}) },
    server: { prove: vi.fn(async (game) => prove(game)) },
  };
}

/** A function that is answered by hand: each call adds its `args`, `resolve` and `reject` to `calls`. */
export function answeredByHand() {
  const calls = [];
  const ask = (...args) => new Promise((resolve, reject) => calls.push({ args, resolve, reject }));
  return Object.assign(ask, { calls });
}
