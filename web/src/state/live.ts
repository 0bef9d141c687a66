// Makes what a page reads from storage follow every change to it, by this tab or another.

import { createSubscriber } from "svelte/reactivity";
import { browserPersistence } from "./browser-persistence";

const subscribe = createSubscriber((update) => {
  // A change may come while the page is being drawn, when state must not change.
  const unwatchThisTab = browserPersistence.texts.watch(() => queueMicrotask(update));
  const unwatchOtherTabs = browserPersistence.watchOtherTabs(update);
  return () => {
    unwatchThisTab();
    unwatchOtherTabs();
  };
});

/** For use inside `$derived`. */
export function live<T>(read: () => T): T {
  subscribe();
  return read();
}
