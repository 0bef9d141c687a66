// Adds stored things from elsewhere to those on this device: from a backup, the bin or an older version.
//
// Nothing that a person made gives way. Where two versions of a game or a study differ, both are kept,
// and adding the same things twice changes nothing the second time.

import { type StoredStudy, Studies } from "../analysis/stored-study";
import { studyTitle } from "../analysis/study-tags";
import { Entries } from "../competitions/entries";
import type { Stores } from "../environment";
import { AYO_GAMES } from "../game/ayo-games";
import { storedLessons } from "../learn/progress";
import { Seats } from "../online/seats";
import { isUnsent } from "../online/stored-names";
import { hashOf } from "../platform/hash";
import { type SavedGame, SavedGames } from "../play/saved";
import { storedSolvedMistakes } from "../puzzles/mistakes";
import { type Progress, storedProgress } from "../puzzles/progress";
import { type Days, storedDays } from "../state/days";
import { type Settings, storedSettings } from "../state/preferences";
import { Persistence, type StoredValue } from "../state/storage";
import { t } from "../text/later";
import { allMisses, storedMisses } from "../train/misses";
import { MemoryStorage } from "./memory-storage";

export interface Merged {
  games: number;
  studies: number;
  /** How many things were damaged, or from a newer version. */
  unreadable: number;
  /** False if the device had it all already. */
  addsAnything: boolean;
}

/** `texts` are stored values, by their names. */
export function merge(texts: Record<string, string>, here: Stores): Merged {
  let unreadable = 0;
  const storage = new MemoryStorage();
  const from = new Persistence({
    open: () => storage,
    report: () => unreadable++,
    // No other tab shares it.
    watch: () => () => {},
    onConflict: () => {},
  });
  for (const [name, text] of Object.entries(texts)) from.texts.write(name, text);
  const source = { rules: here.rules, persistence: from };
  const into = here.persistence;
  const before = into.texts.readAll();

  const games = new SavedGames(source).list();
  for (const game of games) addGame(game, new SavedGames(here));
  const studies = new Studies(source).list();
  for (const study of studies) addStudy(study, new Studies(here));
  for (const seat of new Seats(from).newestFirst()) new Seats(into).add(seat);
  for (const entry of new Entries(from).newestFirst()) new Entries(into).add(entry);

  combine(storedLessons(from), storedLessons(into), union);
  combine(storedSolvedMistakes(from), storedSolvedMistakes(into), union);
  combine(storedMisses(from), storedMisses(into), allMisses);
  combine(storedDays(from), storedDays(into), allDays);
  combine(storedSettings(from), storedSettings(into), allSettings);
  for (const game of AYO_GAMES) combine(storedProgress(from, game), storedProgress(into, game), allProgress);

  // The rest, such as the bin, goes wherever its name is free. A request that was waiting to be sent stays
  // behind, since it may have been cancelled since.
  for (const [name, text] of Object.entries(from.texts.readAll())) {
    const isFree = into.texts.read(name) === null;
    if (isFree && !isUnsent(name)) into.texts.write(name, text);
  }
  const addsAnything = Object.entries(into.texts.readAll()).some(([name, text]) => text !== before[name]);
  return { games: games.length, studies: studies.length, unreadable, addsAnything };
}

/** Returns the id of the game that now has its moves. */
export function addGame(incoming: SavedGame, games: SavedGames): string {
  const existing = games.item(incoming.id).read();
  if (existing && leadsTo(incoming, existing)) return existing.id;
  // If the shorter game is the later one, its moves were taken back on purpose, so both are kept.
  const isPlayedOn = existing && leadsTo(existing, incoming) && incoming.changed > existing.changed;
  if (existing && !isPlayedOn) {
    const id = idOfCopy(incoming.id, [incoming.game, incoming.undone]);
    return addGame({ ...incoming, id }, games);
  }
  games.item(incoming.id).write(incoming);
  return incoming.id;
}

/** Whether the second game is the first, perhaps played on or ended, with none of its undone moves lost. */
function leadsTo(earlier: SavedGame, later: SavedGame): boolean {
  if (earlier.game.end) return JSON.stringify(earlier.game) === JSON.stringify(later.game);
  const withUndone = ({ game, undone }: SavedGame): string => game.moves + undone;
  return later.game.moves.startsWith(earlier.game.moves) && withUndone(later).startsWith(withUndone(earlier));
}

/** Returns the id of the study that now has its contents. */
export function addStudy(
  incoming: StoredStudy,
  studies: Studies,
  nameOfCopy = t.studies.otherVersion(studyTitle(incoming)),
): string {
  const existing = studies.item(incoming.id).read();
  const contents = ({ name, record }: StoredStudy): string => JSON.stringify([name, record]);
  if (existing && contents(existing) !== contents(incoming)) {
    const id = idOfCopy(incoming.id, contents(incoming));
    return addStudy({ ...incoming, id, name: nameOfCopy }, studies, nameOfCopy);
  }
  if (!existing) studies.item(incoming.id).write(incoming);
  return incoming.id;
}

/**
 * It follows from the contents, so that the same copy is not added twice. A copy may have been changed
 * since it was made, so it is added with the same care as its original.
 */
function idOfCopy(id: string, contents: unknown): string {
  return id + hashOf(JSON.stringify(contents));
}

function combine<T>(from: StoredValue<T>, into: StoredValue<T>, both: (incoming: T, existing: T) => T): void {
  const incoming = from.read();
  if (incoming !== null) into.update((existing) => (existing === null ? incoming : both(incoming, existing)));
}

function union(incoming: string[], existing: string[]): string[] {
  return [...new Set([...existing, ...incoming])];
}

function allDays(incoming: Days, existing: Days): Days {
  const days = { ...existing };
  for (const [day, dailies] of Object.entries(incoming)) days[day] = union(dailies, existing[day] ?? []);
  return days;
}

/** The incoming choices stand where they were made, but no name that was typed here is replaced. */
function allSettings(incoming: Settings, existing: Settings): Settings {
  const hasNames = existing.names.south !== "" || existing.names.north !== "";
  return {
    ...incoming,
    speed: incoming.speed ?? existing.speed,
    rules: incoming.rules ?? existing.rules,
    options: { ...existing.options, ...incoming.options },
    name: existing.name || incoming.name,
    names: hasNames ? existing.names : incoming.names,
  };
}

/** The rating that rests on more puzzles stands. */
function allProgress(incoming: Progress, existing: Progress): Progress {
  const tried = ({ results }: Progress): number => Object.keys(results).length;
  const fuller = tried(incoming) > tried(existing) ? incoming : existing;
  return { ...fuller, results: { ...incoming.results, ...existing.results } };
}
