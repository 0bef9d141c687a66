// Two tabs do ordinary things to studies in a random order, while the room in storage comes and goes.

import { expect, test } from "vitest";
import { newStudy, Studies } from "../../src/analysis/stored-study";
import { Study } from "../../src/analysis/study.svelte";
import { recordOfGame } from "../../src/analysis/tree";
import { backupText, restoreBackup } from "../../src/backup/backup-file";
import { putBack, recoverConflicts } from "../../src/backup/recovery";
import { Bin } from "../../src/state/bin";
import { anotherTab, fakeEnvironment } from "./support/environment";
import { game } from "./support/rules";

const RUNS = 300;
const STEPS = 30;
/** In milliseconds. The runs take a few seconds on a busy machine, and must not be a timed test. */
const TIMEOUT = 120_000;
/** In characters. */
const ROOMS = [0, 0, 60, 400, 1000, 100_000];
const PLENTY = 10_000_000;

/** Picks from lists by the Lehmer generator. */
function pickerFrom(seed) {
  let state = seed;
  return (items) => {
    state = (state * 48_271) % 2_147_483_647;
    return items[state % items.length];
  };
}

/** Each is long enough for its erasure to count as large. */
const noteNumber = (number) => `<note ${number}, which is of some length>`;
const notesIn = (texts) => [...new Set(JSON.stringify(texts).match(/<note \d+, [\w ]+>/g))];

/** What a person might do in a tab. Every note that they write is added to `written`. */
function actionsIn(tab, otherTab, pick, written) {
  const studies = new Studies(tab);
  const bin = new Bin(tab.persistence);
  const inStudy = (act) => () => {
    const stored = pick(studies.list());
    if (stored) act(new Study(stored, pick([...stored.record.nodes.keys()]), tab));
  };
  return [
    () => tab.backend.leaveRoom(pick(ROOMS)),
    inStudy((study) => {
      written.push(noteNumber(written.length));
      study.setComment([...study.node.comments, written.at(-1)].join("\n"));
    }),
    inStudy((study) => study.setComment("")),
    inStudy((study) => study.prune()),
    inStudy((study) => {
      study.prune();
      study.undoPrune();
    }),
    inStudy((study) => bin.delete(studies.nameOf(study.stored.id), "A study")),
    () => {
      const deleted = pick(bin.list());
      if (deleted) putBack(deleted, tab);
    },
    () => restoreBackup(new Blob([backupText(otherTab.persistence)]), tab),
    () => recoverConflicts(tab),
  ];
}

test("a note that was stored never leaves storage, and the rest are stored once there is room", {
  timeout: TIMEOUT,
}, async () => {
  for (let seed = 1; seed <= RUNS; seed++) {
    const pick = pickerFrom(seed);
    const first = fakeEnvironment();
    const second = anotherTab(first);
    const storedNotes = () => notesIn(first.backend.snapshot());
    for (const id of ["aa", "bb"])
      new Studies(first).save({ ...newStudy(recordOfGame(game("AaBb")), 0), id });
    const written = [];
    const actions = [...actionsIn(first, second, pick, written), ...actionsIn(second, first, pick, written)];

    for (let step = 0; step < STEPS; step++) {
      const before = storedNotes();
      await pick(actions)();
      expect(storedNotes(), `seed ${seed}, step ${step}`).toEqual(expect.arrayContaining(before));
    }

    first.backend.leaveRoom(PLENTY);
    for (const { persistence } of [first, second]) {
      persistence.texts.storeUnsaved();
      expect(persistence.texts.hasUnsaved, `seed ${seed}`).toBe(false);
    }
    expect(storedNotes().sort(), `seed ${seed}`).toEqual(written.sort());
  }
});
