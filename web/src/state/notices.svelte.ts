import { untrack } from "svelte";
import { messageOf } from "../core/wasm";
import { t } from "../text";

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
}

export const notices: Notice[] = $state([]);
const told = new Set<string>();

export function notify(text: string, action?: Notice["action"]): void {
  // Later, since it may be called while the page is being drawn.
  queueMicrotask(() => {
    if (!untrack(() => notices.some((it) => it.text === text))) notices.push({ text, action });
  });
}

/** Takes away notices that no longer apply. */
export function withdraw(texts: readonly string[]): void {
  notices.splice(0, notices.length, ...notices.filter((notice) => !texts.includes(notice.text)));
}

/** For trouble that would come up again at every move. */
export function notifyOnce(text: string): void {
  if (!told.has(text)) notify(text);
  told.add(text);
}

export function report(error: unknown): void {
  notify(t.fromLibrary(messageOf(error)));
}
