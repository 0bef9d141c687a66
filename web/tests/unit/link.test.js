import { expect, test } from "vitest";
import { playLink, readPlayLink } from "../../src/play/play-link";
import { linkTo, readLink } from "../../src/state/link";
import { t } from "../../src/text/later";
import { YOU } from "../../src/text/player";
import { game, LAST_MOVE, toyRules } from "./support/rules";

const read = (query) => readLink(new URLSearchParams(query), toyRules);
const queryOf = (link) => link.split("?")[1];

test("a link is written as version 1 has it", () => {
  const resigned = game("FaC", { rules: "oware", end: { reason: "resignation", winner: "south" } });
  const players = { south: { kind: "computer", level: 4 }, north: YOU };
  expect(linkTo("review", { game: resigned, near: "north", players })).toBe(
    "#/review?rules=oware&moves=FaC&end=resignation&winner=south&near=north&south=Regular&north=You%E2%81%A0&v=1",
  );
  expect(linkTo("analysis", { game: game("") })).toBe("#/analysis?rules=ayoayo&v=1");
});

test("a link is read back, and tells you from a person who is named You", () => {
  const linked = {
    game: game("F", { rules: "kalah,seeds=3", start: LAST_MOVE, end: { reason: "agreement", winner: null } }),
    near: "north",
    players: { south: YOU, north: { kind: "person", name: "You" } },
  };
  expect(read(queryOf(linkTo("analysis", linked)))).toEqual({ linked });
});

test("a link that is cut short anywhere is noticed", () => {
  const query = queryOf(linkTo("analysis", { game: game("AaBb"), near: "south" }));
  for (let length = 0; length < query.length; length++) {
    expect(read(query.slice(0, length))).toEqual({ problem: t.link.cutShort });
  }
});

test.each([
  ["rules=ayoayo&v=2", "newer version"],
  ["rules=ayoayo&end=boredom&v=1", "incomplete"],
  ["rules=chess&v=1", "damaged: there is no rule set chess."],
  ["rules=ayoayo&moves=AB&v=1", "damaged: B cannot be played."],
])("%s says what is wrong", (query, words) => {
  expect(read(query).problem).toContain(words);
});

test("a long name is cut at 64 characters, and never within one", () => {
  const { linked } = read(`rules=ayoayo&south=${"𝄞".repeat(70)}&v=1`);
  expect(linked.players).toEqual({ south: { kind: "person", name: "𝄞".repeat(64) }, north: undefined });
});

test("a link keeps its place, and a place outside the game is none", () => {
  const places = ["0", "2", "3", "-1", "x"].map((at) => read(`rules=ayoayo&moves=Aa&at=${at}&v=1`).linked.at);
  expect(places).toEqual([0, 2, undefined, undefined, undefined]);
});

test("a link to play gives the visitor the side to move", () => {
  const start = LAST_MOVE.replace(/S$/, "N");
  const link = playLink("oware", 5, start);
  expect(link).toBe(`#/play?rules=oware&start=${start}&level=5&v=1`);
  expect(readPlayLink(new URLSearchParams(queryOf(link)), toyRules)).toEqual({
    setup: { rules: "oware", start, level: 5, computer: "south" },
  });
});

test.each([
  ["rules=ayoayo&level=9&v=1", "level “9”, but the levels are 1 to 8"],
  ["rules=ayoayo&level=2.5&v=1", "level “2.5”"],
  ["rules=ayoayo&level=2", "incomplete"],
  ["rules=ayoayo&start=0-0-0-0-0-0-1-0-0-0-0-0-23-24-S&v=1", "already over"],
])("the link to play %s says what is wrong", (query, words) => {
  expect(readPlayLink(new URLSearchParams(query), toyRules).problem).toContain(words);
});
