import { expect, test, vi } from "vitest";
import { refreshGames } from "../../src/online/refresh-games";
import { awaitsPlayer, isSettled, mostPressingFirst, Seats } from "../../src/online/seats";
import { fakeEnvironment, wait } from "./support/environment";
import { refusalOf, remoteGame } from "./support/server";

const OVER = { over: true, legal: [] };

/** A device that is South in each of these games, oldest first, with a server that has `remotes`. */
async function device(ids, remotes) {
  const seats = new Seats(fakeEnvironment().persistence);
  for (const id of ids) {
    seats.take({ id, token: "secret", side: "south" });
    await wait(1);
  }
  const fetchGame = vi.fn(async (id) => {
    if (remotes[id] instanceof Error) throw remotes[id];
    return { ...remotes[id], id };
  });
  const announceTurn = vi.fn();
  const unsettled = () => seats.newestFirst().filter((seat) => !isSettled(seat));
  const refresh = () => refreshGames(unsettled(), { seats, server: { fetchGame }, announceTurn });
  return { seats, refresh, fetchGame, announceTurn };
}

test("a game on the player's turn comes before any number of newer ones, and finished ones are let be", async () => {
  const newer = Array.from({ length: 40 }, (_, number) => `newer${number}`);
  const remotes = Object.fromEntries(newer.map((id) => [id, remoteGame("A", { state: OVER })]));
  Object.assign(remotes, {
    old: remoteGame("Aa"),
    theirs: remoteGame("A"),
    gone: refusalOf(404, "no_such_game"),
  });
  const { seats, refresh, fetchGame, announceTurn } = await device(
    ["old", "theirs", "gone", ...newer],
    remotes,
  );
  await refresh();
  expect(
    mostPressingFirst(seats.newestFirst())
      .slice(0, 3)
      .map(({ id }) => id),
  ).toEqual(["old", "theirs", "newer39"]);

  fetchGame.mockClear();
  await refresh();
  expect(fetchGame.mock.calls).toEqual([["theirs"], ["old"]]);
  expect(announceTurn.mock.calls.map(([{ id }]) => id)).toEqual(["old"]);
});

test("a rematch that is accepted after its asker has left becomes one of their games", async () => {
  const remotes = { first: remoteGame("A", { state: OVER, offer: { action: "rematch", by: "south" } }) };
  const { seats, refresh } = await device(["first"], remotes);
  await refresh();
  remotes.first = remoteGame("A", { state: OVER, revision: 9, rematch: "second" });
  remotes.second = remoteGame("A");
  await refresh();
  expect(seats.newestFirst().filter(awaitsPlayer)).toMatchObject([{ id: "second", side: "north" }]);
});

test("with no server, a game keeps the names that it was last seen with", async () => {
  const remotes = { first: remoteGame("A") };
  const { seats, refresh } = await device(["first"], remotes);
  await refresh();
  remotes.first = new Error("unheard");
  expect(await refresh()).toBe(false);
  expect(seats.in("first").read().seen.remote.players.south.name).toBe("Adé");
});

test("between a match's games, an opponent who is ready waits on the player", async () => {
  const remotes = { first: remoteGame("A", { state: OVER, match_goes_on: true }) };
  const { refresh, announceTurn } = await device(["first"], remotes);
  await refresh();
  expect(announceTurn).not.toHaveBeenCalled();
  remotes.first = { ...remotes.first, revision: 9, offer: { action: "rematch", by: "north" } };
  await refresh();
  expect(announceTurn).toHaveBeenCalledTimes(1);
});

test("a slow answer does not bring back a turn that has been played", async () => {
  const { seats, refresh, announceTurn } = await device(["first"], { first: remoteGame("Aa") });
  seats.remember(remoteGame("AaB"));
  await refresh();
  expect([awaitsPlayer(seats.in("first").read()), announceTurn.mock.calls]).toEqual([false, []]);
});
