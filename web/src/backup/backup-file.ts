// Everything on this device as one file, and back.

import * as v from "valibot";
import type { Stores } from "../environment";
import type { Persistence } from "../state/storage";
import { type Merged, merge } from "./merge";
import { recoverConflicts } from "./recovery";

const FORMAT = "ayoayo-backup";
const VERSION = 1;
/** In bytes. It is several times what a browser lets a site store. */
const LARGEST_FILE = 64 * 2 ** 20;

const Heading = v.object({ format: v.literal(FORMAT), version: v.number() });
const Contents = v.object({ version: v.literal(VERSION), items: v.record(v.string(), v.string()) });

export type BackupProblem = "notABackup" | "newer" | "tooLarge";

export function backupText({ texts }: Persistence): string {
  const items = texts.readAll();
  const backup = { format: FORMAT, version: VERSION, saved: new Date().toISOString(), items };
  return `${JSON.stringify(backup, null, 1)}\n`;
}

/** With a problem, nothing has changed. */
export async function restoreBackup(file: Blob, stores: Stores): Promise<Merged | BackupProblem> {
  if (file.size > LARGEST_FILE) return "tooLarge";
  const backup = await readJson(file);
  if (!v.is(Heading, backup)) return "notABackup";
  if (backup.version > VERSION) return "newer";
  if (!v.is(Contents, backup)) return "notABackup";
  const merged = merge(backup.items, stores);
  recoverConflicts(stores);
  return merged;
}

/** Null if it is not JSON. */
async function readJson(file: Blob): Promise<unknown> {
  try {
    // A wrong encoding must not turn names into question marks unnoticed.
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
  } catch {
    return null;
  }
}
