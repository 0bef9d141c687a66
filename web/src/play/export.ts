import { think } from "../core/engine";
import type { BySide } from "../core/game";
import type { GameText, Sheet, Side } from "../core/wire";
import { report } from "../state/notices.svelte";
import { t } from "../text";

export function sheetOf(game: GameText, names: BySide<string>, started: number): Sheet {
  const day = new Date(started);
  const date = [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((it) =>
    String(it).padStart(2, "0"),
  );
  const name = (side: Side): string => (names[side] === t.you ? t.youInRecords : names[side]);
  const tags = { Date: date.join("."), South: name("south"), North: name("north") };
  return { game, tags: Object.entries(tags), nodes: [] };
}

/** Saves games as one OGN file. */
export async function download(sheets: Sheet[]): Promise<void> {
  try {
    const texts = await Promise.all(sheets.map((sheet) => think("write", sheet)));
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([texts.join("\n")], { type: "application/octet-stream" }));
    link.download = "ayoayo.ogn";
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
  } catch (error) {
    report(error);
  }
}
