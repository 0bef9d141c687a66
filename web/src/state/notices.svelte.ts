// Messages that stand above the page until they are dismissed. One that is showing is not added again.

import { untrack } from "svelte";

/** Given as a function, they follow a change of language. A notice that the app takes down itself needs that. */
export type Words = string | (() => string);

export interface Notice {
  words: Words;
  action?: { label: Words; run: () => void };
}

export const notices: Notice[] = $state([]);
let shownOnce: Words[] = [];

export function textOf(words: Words): string {
  return typeof words === "string" ? words : words();
}

export function notify(words: Words, action?: Notice["action"]): void {
  // This may be called while the page is being drawn, when state must not change.
  queueMicrotask(() => {
    if (indexOf(words) < 0) notices.push({ words, action });
  });
}

/** For a problem that would come up again at every move. */
export function notifyOnce(words: Words, action?: Notice["action"]): void {
  if (shownOnce.some((shown) => areSame(shown, words))) return;
  shownOnce.push(words);
  notify(words, action);
}

/** For a problem that is over, and is to be told afresh if it comes back. */
export function withdraw(words: Words): void {
  shownOnce = shownOnce.filter((shown) => !areSame(shown, words));
  // It may have been notified a moment ago, and not be showing yet.
  queueMicrotask(() => dismiss(words));
}

export function dismiss(words: Words): void {
  const index = indexOf(words);
  if (index >= 0) notices.splice(index, 1);
}

function indexOf(words: Words): number {
  return untrack(() => notices.findIndex((notice) => areSame(notice.words, words)));
}

function areSame(first: Words, second: Words): boolean {
  return untrack(() => textOf(first) === textOf(second));
}
