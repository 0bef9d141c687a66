// Endgame tables: the engine's own small ones, and the server's if it has any.

import * as v from "valibot";
import { think } from "../core/engine";
import { holeOf } from "../core/game";
import { call, Refused, server } from "../core/server";
import type { Valued, View } from "../core/wire";
import { notifyOnce } from "../state/notices.svelte";
import { t } from "../text";

const Lookup = v.object({ moves: v.record(v.string(), v.number()) });

/** The builds that this device has shown itself too slow for. */
const tooSlow = new Set<string>();

export async function buildTables(rules: string, seeds: number, milliseconds: number): Promise<void> {
  const build = `${rules} ${seeds}`;
  if (!tooSlow.has(build) && !(await think("prepare", { rules, seeds, milliseconds }))) tooSlow.add(build);
}

/** Offline, or with no server, there are simply none. */
export async function lookUp({ game, position }: View): Promise<Valued[]> {
  try {
    if (!navigator.onLine || !(await server()).online) return [];
    const { moves } = await call(
      Lookup,
      `api/tables?${new URLSearchParams({ rules: game.rules, position })}`,
    );
    return Object.entries(moves).map(([line, value]) => ({ hole: holeOf(line), value, exact: true, line }));
  } catch (error) {
    if (error instanceof Refused && error.status === 503) notifyOnce(t.fromLibrary(error.message));
    return [];
  }
}
