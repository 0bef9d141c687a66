// What helps the engine to prove values: tables on the device, and the server.

import { engine } from "../core/engine";
import { systemTimer } from "../platform/timer";
import { notifyOnce } from "../state/notices.svelte";
import { errorText, t } from "../text/later";
import { DeviceTables } from "./device-tables.svelte";
import { ServerProofs } from "./server-proofs";
import { browserTableFiles } from "./table-files";

export interface ProofSources {
  tables: Pick<DeviceTables, "loadKept" | "prepare">;
  server: Pick<ServerProofs, "prove">;
}

export const proofSources = {
  tables: new DeviceTables(engine, browserTableFiles),
  server: new ServerProofs(systemTimer, (refusal) => notifyOnce(t.proving.refused(errorText(refusal)))),
} satisfies ProofSources;
