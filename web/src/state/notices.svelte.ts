// Messages that stand above the page until they are dismissed. One that is showing is not added again.

import { untrack } from "svelte";

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
}

export const notices: Notice[] = $state([]);
const shownOnce = new Set<string>();

export function notify(text: string, action?: Notice["action"]): void {
  // This may be called while the page is being drawn, when state must not change.
  queueMicrotask(() => {
    if (indexOf(text) < 0) notices.push({ text, action });
  });
}

/** For a problem that would come up again at every move. */
export function notifyOnce(text: string, action?: Notice["action"]): void {
  if (shownOnce.has(text)) return;
  shownOnce.add(text);
  notify(text, action);
}

/** For a problem that is over, and is to be told afresh if it comes back. */
export function withdraw(text: string): void {
  shownOnce.delete(text);
  // It may have been notified a moment ago, and not be showing yet.
  queueMicrotask(() => dismiss(text));
}

export function dismiss(text: string): void {
  const index = indexOf(text);
  if (index >= 0) notices.splice(index, 1);
}

function indexOf(text: string): number {
  return untrack(() => notices.findIndex((notice) => notice.text === text));
}
