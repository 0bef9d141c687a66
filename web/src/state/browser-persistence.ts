// Keeps values in `localStorage`, and tells the player of its problems.

import * as rules from "../core/rules";
import { t } from "../text";
import { loadPart } from "./load-part";
import { notify, notifyOnce, withdraw } from "./notices.svelte";
import type { StorageProblem } from "./raw-storage";
import { navigate } from "./route.svelte";
import { Time } from "./schemas";
import { Persistence } from "./storage";

/** In milliseconds. Firefox puts the question to the player, so it must be rare. */
const TIME_BETWEEN_ASKING = 30 * 24 * 60 * 60 * 1000;

/** A page that was asleep may have missed a `storage` event, so it looks again when it wakes. */
const CHANGE_EVENTS = ["storage", "pageshow", "focus"];

function watch(onChange: () => void): () => void {
  const watching = new AbortController();
  for (const type of CHANGE_EVENTS) addEventListener(type, onChange, { signal: watching.signal });
  return () => watching.abort();
}

function report(problem: StorageProblem): void {
  const openBackup = { label: () => t.pages.backup, run: () => navigate("#/backup") };
  notifyOnce(() => t.storage[problem], problem === "damaged" ? undefined : openBackup);
}

/** If the code for it cannot be loaded, conflict copies wait for the next visit, or for a backup. */
export async function recoverInBackground(): Promise<void> {
  const recovery = await loadPart(import("../backup/recovery"));
  const hasRecoveredWork = recovery?.recoverConflicts({ rules, persistence: browserPersistence });
  if (hasRecoveredWork) notify(t.storage.conflict);
}

export const browserPersistence: Persistence = new Persistence({
  open: () => localStorage,
  watch,
  report,
  onConflict: recoverInBackground,
});

/**
 * Has the browser keep the storage, uses any room that another tab makes, and has the player think twice
 * before leaving what is unsaved.
 */
export function protectStorage(): void {
  const { texts } = browserPersistence;
  addEventListener("beforeunload", (event) => {
    if (texts.hasUnsaved) event.preventDefault();
  });
  watch(() => texts.storeUnsaved());
  texts.watch(() => {
    if (!texts.hasUnsaved) withdraw(t.storage.full);
  });
  // Only once there is something to lose.
  const unwatch = texts.watch(() => {
    unwatch();
    askToKeepStorage();
  });
}

function askToKeepStorage(): void {
  const lastAsked = browserPersistence.value("asked-to-keep", Time);
  if (Date.now() - (lastAsked.read() ?? 0) < TIME_BETWEEN_ASKING) return;
  lastAsked.write(Date.now());
  // A page on plain HTTP cannot ask. The Backup page says whether the browser agreed.
  navigator.storage?.persist?.().catch(() => {});
}
