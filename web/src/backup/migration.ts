// Moves what the first release stored to where it is kept now.
//
// That release had one current game (`game`), the games that it replaced (`past.ID`) and one analysis
// (`analysis`). Each old value goes only once its successor is safely stored, so this can be cut short at
// any point and run again.

import * as v from "valibot";
import { newStudy, recordSchema, Studies } from "../analysis/stored-study";
import type { Stores } from "../environment";
import { hashOf } from "../platform/hash";
import { SavedGames, savedGameSchema } from "../play/saved";
import { Count } from "../state/schemas";
import { addGame, addStudy } from "./merge";

export function migrate(stores: Stores): void {
  // The current game goes first, since a past game with its id is an older copy of it.
  const currentId = migrateGame("game", stores);
  for (const name of stores.persistence.texts.names()) {
    if (name.startsWith("past.")) migrateGame(name, stores);
  }
  if (currentId) new SavedGames(stores).makeLatest(currentId);
  migrateAnalysis(stores);
}

/** Returns the id that the game now has, or null if there was none. */
function migrateGame(name: string, stores: Stores): string | null {
  const { texts } = stores.persistence;
  const saved = stores.persistence.value(name, savedGameSchema(stores.rules)).read();
  const text = texts.read(name);
  if (!saved || !text) return null;

  // An old game is a valid new one as it stands, and renaming it needs no room.
  const games = new SavedGames(stores);
  if (games.item(saved.id).read() === null) {
    const isRenamed = texts.replace(name, games.nameOf(saved.id), text);
    if (isRenamed) return saved.id;
  }

  // A tab of the old version may have played on since the last migration. It stores no date, and
  // only a later date lets `addGame` take its game as played on.
  const changed = name === "game" ? Date.now() : saved.changed;
  const id = addGame({ ...saved, changed }, games);
  giveWay(name, games.nameOf(id), stores);
  return id;
}

function migrateAnalysis(stores: Stores): void {
  const Analysis = v.pipe(
    v.object({ sheet: recordSchema(stores.rules), at: Count }),
    v.check(({ sheet, at }) => at < sheet.nodes.length),
  );
  const analysis = stores.persistence.value("analysis", Analysis).read();
  if (!analysis) return;
  // Two tabs that both migrate it must make the same study.
  const study = { ...newStudy(analysis.sheet, analysis.at), id: hashOf(JSON.stringify(analysis.sheet)) };
  const studies = new Studies(stores);
  const id = addStudy(study, studies);
  studies.makeLatest(id);
  giveWay("analysis", studies.nameOf(id), stores);
}

/** Removing an old value at once makes room for those still to come. */
function giveWay(oldName: string, successor: string, { persistence: { texts } }: Stores): void {
  if (texts.isStored(successor)) texts.remove(oldName);
  else texts.retire(oldName);
}
