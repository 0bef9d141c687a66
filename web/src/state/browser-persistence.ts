// Keeps values in `localStorage`, and tells the player of its problems.

import { t } from "../text";
import { notifyOnce } from "./notices.svelte";
import { Persistence } from "./storage";

function watch(key: string, onChange: () => void): () => void {
  const listener = (event: StorageEvent): void => {
    if (event.key === key) onChange();
  };
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

export const browserPersistence = new Persistence({
  open: () => localStorage,
  watch,
  report: (problem) => notifyOnce(t.storage[problem]),
});
