// Has the engine build small endgame tables of its own, on a device that is quick enough.

import type { EngineClient } from "./engine";
import type { TablesRequest } from "./wire";

/** The builds that this device could not finish in time, which are not tried again. */
const tooSlow = new Set<string>();

export async function buildTables(engine: EngineClient, request: TablesRequest): Promise<void> {
  const build = `${request.rules} ${request.seeds}`;
  if (tooSlow.has(build)) return;
  const isBuilt = await engine.buildTables(request);
  if (!isBuilt) tooSlow.add(build);
}
