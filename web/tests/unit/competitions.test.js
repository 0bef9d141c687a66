import { describe, expect, test, vi } from "vitest";
import { merge } from "../../src/backup/merge";
import { Enterer } from "../../src/competitions/enterer.svelte";
import { Entries } from "../../src/competitions/entries";
import { slidesOf } from "../../src/competitions/hall/slides";
import { nextText } from "../../src/competitions/next-text";
import { NextWatcher } from "../../src/competitions/next-watcher.svelte";
import { readSheet, withSeeds } from "../../src/competitions/organiser/score-sheet";
import { Poller } from "../../src/online/poller.svelte";
import { answeredByHand, fakeEnvironment, wait } from "./support/environment";
import { refusalOf } from "./support/server";

const CUP = { id: "cup", terms: { name: "Cup" } };

describe("entering", () => {
  test("goes once for a double tap, and after a lost answer the next visit gets the same seat", async () => {
    const { persistence, timer } = fakeEnvironment();
    const entries = new Entries(persistence);
    const server = { enter: answeredByHand() };
    const visit = (signal) =>
      new Enterer({ competition: CUP, entries, server, timer, signal, onEntered() {} });
    const firstVisit = new AbortController();
    const first = visit(firstVisit.signal);
    for (let taps = 0; taps < 2; taps++) first.enter({ name: "Adé", team: "", pass: "" });
    firstVisit.abort();
    server.enter.calls[0].reject(new Error("unheard"));
    await wait(5000);

    visit(new AbortController().signal).outbox.resume();
    expect(server.enter.calls.map(({ args }) => args)).toEqual(Array(2).fill(server.enter.calls[0].args));
    server.enter.calls[1].resolve({ player: 2, token: "b" });
    await wait();
    expect(entries.in("cup").read().players).toEqual([{ player: 2, token: "b" }]);
  });

  test("a backup adds its roles, and replaces no newer token", () => {
    const [here, there] = [fakeEnvironment(), fakeEnvironment()];
    new Entries(here.persistence).take("cup", "Cup", { player: 1, token: "new" });
    for (const role of [{ player: 1, token: "old" }, { player: 2, token: "b" }, { organiser: "o" }]) {
      new Entries(there.persistence).take("cup", "Cup", role);
    }
    merge(there.persistence.texts.readAll(), here);
    expect(here.backend.get("entry.cup")).toMatchObject({
      organiser: "o",
      players: [{ token: "b" }, { token: "new" }],
    });
  });
});

describe("the watcher of what is next", () => {
  function watch(nextByToken) {
    const environment = fakeEnvironment({
      fetchNext: vi.fn(async (_, token) => {
        if (nextByToken[token] instanceof Error) throw nextByToken[token];
        return { ...CUP, over: false, game: null, ...nextByToken[token] };
      }),
      openCompetitionId: () => undefined,
      tryOpening: vi.fn(() => true),
      setPhone: vi.fn(async () => ({})),
      remindOf: vi.fn(),
      onNewGame: vi.fn(),
    });
    for (const [index, token] of Object.keys(nextByToken).entries()) {
      new Entries(environment.persistence).take("cup", "Cup", { player: index + 1, token });
    }
    return { ...environment, watcher: new NextWatcher(environment) };
  }

  test("opens a game once it can, and after that only reminds, even across a reload", async () => {
    const environment = watch({ a: { game: { id: "g", side: "north" } } });
    const { watcher, tryOpening, remindOf, backend } = environment;
    tryOpening.mockReturnValueOnce(false);
    for (const tab of [watcher, watcher, new NextWatcher(environment)]) await tab.refresh();
    expect(tryOpening.mock.calls).toEqual([["g"], ["g"]]);
    expect(remindOf.mock.calls.map(([games]) => games.map(({ id }) => id))).toEqual([["g"], [], ["g"]]);
    expect(backend.get("seat.g")).toMatchObject({ token: "a", side: "north" });
  });

  test("gives a shared phone both seats of one game", async () => {
    const { watcher, backend, onNewGame, setPhone } = watch({
      a: { game: { id: "g", side: "south" } },
      b: { game: { id: "g", side: "north" } },
    });
    for (let times = 0; times < 3; times++) await watcher.refresh();
    expect(backend.get("seat.g")).toMatchObject({ token: "b", spare: { token: "a", side: "south" } });
    expect(onNewGame).toHaveBeenCalledTimes(2);
    expect(setPhone.mock.calls).toEqual([["cup", { tokens: ["a", "b"] }]]);
  });

  test.each([
    ["quiet", {}, 10],
    ["over", { over: true }, 0],
    ["deleted", refusalOf(404, "no_such_competition"), 0],
  ])("asks little or nothing after a competition that is %s", async (_, next, inTenMinutes) => {
    const { watcher, fetchNext } = watch({ a: next });
    watcher.start();
    await wait(3 * 3_600_000 + 1000);
    fetchNext.mockClear();
    await wait(600_000);
    expect(fetchNext).toHaveBeenCalledTimes(inTenMinutes);
  });
});

test("a poll that was overtaken by a change does not undo it", async () => {
  const fetch = answeredByHand();
  const poller = new Poller(fetch, fakeEnvironment().timer);
  poller.refresh();
  poller.set("changed");
  fetch.calls[0].resolve("before");
  await wait();
  expect(poller.value).toBe("changed");
});

test("a phone tells its player's result from their own side", () => {
  const match = { players: [4, 9], points: [1, 0], wins: [2, 1], seeds: [80, 64], absent: [false, false] };
  const next = {
    match,
    round: 1,
    planned_rounds: 2,
    you: { player: 9 },
    opponent: { label: "Adé" },
    standing: { lost: 1 },
  };
  expect(nextText({ ...next, terms: { format: "knockout" } })).toEqual({
    headline: "You lost your match with Adé.",
    details: "1–2 in games, and 64–80 in seeds. You are out of the knockout.",
  });
  expect(nextText({ ...next, terms: { format: "knockout", third_place: true } }).details).toContain(
    "next round",
  );
});

test("a score's other box follows it, until something else is typed there", () => {
  expect(withSeeds([null, null], 0, 2, 48)).toEqual([2, 46]);
  expect(withSeeds([2, 46], 0, 26, 48)).toEqual([26, 22]);
  expect(withSeeds([26, 22], 0, null, 48)).toEqual([null, null]);
  expect(withSeeds([26, 22], 1, 20, 48)).toEqual([26, 20]);
  expect(withSeeds([26, 20], 0, 25, 48)).toEqual([25, 20]);
});

test("a sheet with a gap or half a game names it", () => {
  expect(
    readSheet([
      [26, 22],
      [null, null],
    ]),
  ).toEqual({ scores: [[26, 22]] });
  expect(
    readSheet([
      [26, 22],
      [3, null],
    ]),
  ).toEqual({ incompleteGame: 2 });
  expect(
    readSheet([
      [null, null],
      [26, 22],
    ]),
  ).toEqual({ incompleteGame: 1 });
});

test("the projector shows a large bracket in parts, with the winners that are known", () => {
  const round = Array.from({ length: 16 }, (_, slot) => ({
    slot,
    board: slot + 1,
    players: [2 * slot + 1, 2 * slot + 2],
    points: slot === 9 ? [0, 1] : null,
  }));
  const slides = slidesOf({
    rounds: [round],
    planned_rounds: 5,
    terms: { format: "knockout" },
    standings: [],
  });
  expect(slides.map(({ view }) => view)).toEqual(["pairings", "pairings", "bracket", "bracket"]);
  expect(slides[3].columns.map((column) => column.length)).toEqual([8, 4, 2, 1]);
  expect(slides[3].columns[1][0].players).toEqual([null, 20]);
});
