// Endgame tables: the engine's own small ones, and the server's if it has any.

import * as v from "valibot";
import { holeOf } from "../core/game";
import { call, Refused, server } from "../core/server";
import type { Prepare, Valued, View } from "../core/wire";
import type { Think } from "../environment";
import { notifyOnce } from "../state/notices.svelte";
import { errorText } from "../text";

const TableValues = v.object({ moves: v.record(v.string(), v.number()) });
/** The server's storage has failed, which is worth a notice. Its other refusals are not. */
const SERVICE_UNAVAILABLE = 503;

/** The builds that this device could not finish in time, which are not tried again. */
const tooSlow = new Set<string>();

export async function buildTables(think: Think, request: Prepare): Promise<void> {
  const build = `${request.rules} ${request.seeds}`;
  if (tooSlow.has(build)) return;
  const isBuilt = await think("prepare", request);
  if (!isBuilt) tooSlow.add(build);
}

/** Each move's value in the server's tables. Offline, or with no server, there are simply none. */
export async function probeServerTables({ game, position }: View): Promise<Valued[]> {
  if (!navigator.onLine) return [];
  try {
    const { online } = await server();
    if (!online) return [];
    const query = new URLSearchParams({ rules: game.rules, position });
    const { moves } = await call(TableValues, `api/tables?${query}`);
    return Object.entries(moves).map(([move, value]) => ({
      hole: holeOf(move),
      value,
      exact: true,
      line: move,
    }));
  } catch (error) {
    if (error instanceof Refused && error.status === SERVICE_UNAVAILABLE) notifyOnce(errorText(error));
    return [];
  }
}
