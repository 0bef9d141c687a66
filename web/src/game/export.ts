// Saves games to the device as OGN.

import { engine } from "../core/engine";
import type { FlatRecord, GameText } from "../core/wire";
import { notify } from "../state/notices.svelte";
import { errorText, loadAllMessages, t } from "../text";
import type { Players } from "../text/player";

/** No event says when a download has read its data, so it is kept for this many milliseconds. */
const KEEP_DOWNLOAD = 10_000;

/** A record with no comments or variations. */
export function recordOf(game: GameText, players: Players, started: Date): FlatRecord {
  const tags = { Date: recordDate(started), South: t.player(players.south), North: t.player(players.north) };
  return { game, tags: Object.entries(tags), nodes: [] };
}

/** `2026.03.09`, in local time. */
function recordDate(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join(".");
}

/** They all go in one file. */
export async function downloadRecords(records: FlatRecord[]): Promise<void> {
  try {
    const texts = await Promise.all(records.map((record) => engine.writeRecord(record)));
    downloadFile("ayoayo.ogn", texts.join("\n"));
  } catch (error) {
    // Play exports too, and starts without the words for a record's faults.
    await Promise.allSettled([loadAllMessages()]);
    notify(t.play.cannotExport(errorText(error)));
  }
}

function downloadFile(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD);
}
