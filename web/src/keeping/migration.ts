// Moves what the first release stored to where it is kept now.
//
// That release had one current game (`game`), the games that it replaced (`past.ID`) and one analysis
// (`analysis`). Each old value is removed only once its successor is safely stored, so this can be cut
// short at any point and run again.

import * as v from "valibot";
import { newStudy, recordSchema, Studies } from "../analysis/stored-study";
import type { Stores } from "../environment";
import { SavedGames, savedGameSchema } from "../play/saved";
import { Count } from "../state/schemas";
import { addGame, addStudy, hashOf } from "./merge";

export function migrate(stores: Stores): void {
  // The current game goes first, since a past game with its id is an older copy of it.
  migrateGame("game", stores);
  for (const name of stores.persistence.names()) {
    if (name.startsWith("past.")) migrateGame(name, stores);
  }
  migrateAnalysis(stores);
}

function migrateGame(name: string, stores: Stores): void {
  const old = stores.persistence.value(name, savedGameSchema(stores.rules));
  const saved = old.read();
  if (!saved) return;
  const games = new SavedGames(stores);
  addGame({ ...saved, changed: saved.started }, games);
  if (name === "game") games.makeLatest(saved.id);
  if (!stores.persistence.hasUnsaved) old.remove();
}

function migrateAnalysis(stores: Stores): void {
  const Analysis = v.pipe(
    v.object({ sheet: recordSchema(stores.rules), at: Count }),
    v.check(({ sheet, at }) => at < sheet.nodes.length),
  );
  const old = stores.persistence.value("analysis", Analysis);
  const analysis = old.read();
  if (!analysis) return;
  // Two tabs that both migrate it must make the same study.
  const id = hashOf(JSON.stringify(analysis.sheet));
  const studies = new Studies(stores);
  addStudy({ ...newStudy(analysis.sheet, analysis.at), id }, studies);
  studies.makeLatest(id);
  if (!stores.persistence.hasUnsaved) old.remove();
}
