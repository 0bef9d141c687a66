// Deleting a stored thing, and putting it back.

import { browser } from "../browser";
import { Bin, type Deleted } from "../state/bin";
import { dismiss, type Notice, notify } from "../state/notices.svelte";
import { t } from "../text/later";
import { bringBack } from "./recovery";

const bin = new Bin(browser.persistence);
const { texts } = browser.persistence;

export function deleteWithUndo(name: string, title: string): void {
  // Another tab may have deleted it first.
  if (texts.read(name) === null) return;
  const deleted = bin.delete(name, title);
  if (deleted) tell(t.backup.deleted, { label: t.play.undo, run: () => putBack(deleted) });
  else tell(t.backup.noRoomToDelete, { label: t.backup.deleteForGood, run: () => texts.remove(name) });
}

export function putBack(deleted: Deleted): void {
  bringBack(bin.locate(deleted), browser);
}

/** Only the last deletion has a notice, and only on its own page. */
function tell(text: string, action: Notice["action"]): void {
  dismissNotices();
  notify(text, action);
  addEventListener("hashchange", dismissNotices, { once: true });
}

function dismissNotices(): void {
  dismiss(t.backup.deleted);
  dismiss(t.backup.noRoomToDelete);
}
