// Saves games to the device as OGN.

import { engine } from "../core/engine";
import type { FlatRecord, GameText } from "../core/wire";
import { downloadFile } from "../platform/download";
import { dayOf } from "../state/days";
import { notify } from "../state/notices.svelte";
import { errorText, t } from "../text/later";
import type { Players } from "../text/player";

/** A record with no comments or variations. */
export function recordOf(game: GameText, players: Players, started: Date): FlatRecord {
  const date = dayOf(started).replaceAll("-", ".");
  const tags = { Date: date, South: t.player(players.south), North: t.player(players.north) };
  return { game, tags: Object.entries(tags), nodes: [] };
}

/** They all go in one file. */
export async function downloadRecords(records: FlatRecord[]): Promise<void> {
  try {
    const texts = await Promise.all(records.map((record) => engine.writeRecord(record)));
    downloadFile("ayoayo.ogn", texts.join("\n"));
  } catch (error) {
    notify(t.thisGame.cannotExport(errorText(error)));
  }
}
