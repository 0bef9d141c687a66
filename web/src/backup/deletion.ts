// Deleting a stored thing and putting it back, with a notice of each.

import { browser } from "../browser";
import { ENTRIES } from "../online/stored-names";
import { Bin, type Deleted } from "../state/bin";
import { dismiss, type Notice, notify } from "../state/notices.svelte";
import { navigate } from "../state/route.svelte";
import { t } from "../text/later";
import { putBack } from "./recovery";

const bin = new Bin(browser.persistence);
let lastNotice = "";

/** If it is stored and the bin has no room for it, it stays. */
export function deleteWithUndo(name: string, title: string): "done" | "noRoom" {
  // Another tab may have deleted it first.
  if (browser.persistence.texts.read(name) === null) return "done";
  const deleted = bin.delete(name, title);
  if (!deleted) return "noRoom";
  tell(t.backup.deleted, { label: t.play.undo, run: () => putBack(deleted, browser) });
  return "done";
}

export function putBackAndTell(deleted: Deleted): void {
  const result = putBack(deleted, browser);
  const page = listOf(deleted.name);
  const openList = { label: t.pages[page], run: () => navigate(`#/${page}`) };
  tell(t.backup.putBackResults[result], result === "unreadable" ? undefined : openList);
}

/** The page that lists what is stored under a name. */
function listOf(name: string): keyof typeof t.pages {
  if (name.startsWith("study.")) return "studies";
  return name.startsWith(`${ENTRIES}.`) ? "events" : "games";
}

/** Only the last of these has a notice, and only on its own page. */
function tell(text: string, action: Notice["action"]): void {
  dismissLast();
  lastNotice = text;
  notify(text, action);
  addEventListener("hashchange", dismissLast, { once: true });
}

function dismissLast(): void {
  dismiss(lastNotice);
}
