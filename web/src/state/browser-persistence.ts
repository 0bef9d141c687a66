// Keeps values in `localStorage`, and tells the player of its problems.

import { t } from "../text";
import { notifyOnce } from "./notices.svelte";
import { Persistence } from "./storage";

function watch(onChange: (key: string | null) => void): () => void {
  const listener = (event: StorageEvent): void => onChange(event.key);
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

export const browserPersistence = new Persistence({
  open: () => localStorage,
  watch,
  report: (problem) => notifyOnce(t.storage[problem]),
});

/** Asks the browser not to clear the storage by itself, once there is something in it to lose. */
export function askToKeepStorage(): void {
  const unwatch = browserPersistence.watchAll(() => {
    unwatch();
    // A page on plain HTTP cannot ask. The Backup page says whether the browser agreed.
    navigator.storage?.persist?.().catch(() => {});
  });
}
