// Looks positions up in the server's endgame tables, if it has any.

import * as v from "valibot";
import { holeOf } from "../core/game";
import { call, Refused, serverInfo } from "../core/server";
import type { GameView, MoveValue } from "../core/wire";
import type { TableValues } from "../generated/server";
import { notifyOnce } from "../state/notices.svelte";
import { errorText } from "../text/later";

/** The server's storage has failed, which is worth a notice. Its other refusals are not. */
const SERVICE_UNAVAILABLE = 503;

const Values = v.object({ moves: v.record(v.string(), v.number()) });

/** Each move's value in the server's tables. Offline, or with no server, there are simply none. */
export async function probeServerTables({ game, position }: GameView): Promise<MoveValue[]> {
  if (!navigator.onLine) return [];
  try {
    const { online } = await serverInfo();
    if (!online) return [];
    const query = new URLSearchParams({ rules: game.rules, position });
    const { moves } = await call<TableValues>(`api/tables?${query}`, Values);
    const values: MoveValue[] = [];
    for (const [move, value] of Object.entries(moves)) {
      if (value !== undefined) values.push({ hole: holeOf(move), value, exact: true, line: move });
    }
    return values;
  } catch (error) {
    if (error instanceof Refused && error.status === SERVICE_UNAVAILABLE) notifyOnce(errorText(error));
    return [];
  }
}
