// Endgame tables: the engine's own small ones, and the server's if it has any.

import type { EngineClient } from "../core/engine";
import { holeOf } from "../core/game";
import { call, Refused, server } from "../core/server";
import type { GameView, MoveValue, TablesRequest } from "../core/wire";
import type { TableValues } from "../generated/server";
import { notifyOnce } from "../state/notices.svelte";
import { errorText } from "../text";

/** The server's storage has failed, which is worth a notice. Its other refusals are not. */
const SERVICE_UNAVAILABLE = 503;

/** The builds that this device could not finish in time, which are not tried again. */
const tooSlow = new Set<string>();

export async function buildTables(engine: EngineClient, request: TablesRequest): Promise<void> {
  const build = `${request.rules} ${request.seeds}`;
  if (tooSlow.has(build)) return;
  const isBuilt = await engine.buildTables(request);
  if (!isBuilt) tooSlow.add(build);
}

/** Each move's value in the server's tables. Offline, or with no server, there are simply none. */
export async function probeServerTables({ game, position }: GameView): Promise<MoveValue[]> {
  if (!navigator.onLine) return [];
  try {
    const { online } = await server();
    if (!online) return [];
    const query = new URLSearchParams({ rules: game.rules, position });
    const { moves } = await call<TableValues>(`api/tables?${query}`);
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
