// Makes what a page reads from storage follow every change to it, by this tab or another.

import { createSubscriber } from "svelte/reactivity";
import { browserPersistence } from "./browser-persistence";

// A change may come while the page is being drawn, when state must not change.
const subscribe = createSubscriber((update) => browserPersistence.watchAll(() => queueMicrotask(update)));

/** For use inside `$derived`. */
export function live<T>(read: () => T): T {
  subscribe();
  return read();
}
