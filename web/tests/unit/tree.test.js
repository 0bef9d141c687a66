import { expect, test } from "vitest";
import { tokensOf } from "../../src/analysis/tokens";
import {
  endOfLine,
  gameAt,
  isOnMainLine,
  nodeReachedBy,
  pathTo,
  plainNode,
  promoted,
  pruned,
  recordOfGame,
} from "../../src/analysis/tree";
import { game } from "./support/rules";

const NODES = [
  plainNode(0, ""),
  plainNode(0, "A"),
  plainNode(1, "a"),
  plainNode(0, "B"),
  plainNode(3, "b"),
  plainNode(3, "c"),
  plainNode(2, "C"),
];

function written(nodes) {
  return tokensOf(nodes)
    .map((token) => (token.number ? `${token.number}.` : "") + token.text)
    .join(" ");
}

test("paths go up to the start, and lines go down through first children", () => {
  expect(pathTo(NODES, 6)).toEqual([1, 2, 6]);
  expect([0, 3, 5].map((index) => endOfLine(NODES, index))).toEqual([6, 4, 5]);
  expect([...NODES.keys()].filter((index) => isOnMainLine(NODES, index))).toEqual([0, 1, 2, 6]);
});

test("a variation is written after the move that it replaces", () => {
  expect(written(NODES)).toBe("1.A ( 1.B 2.b ( 2.c ) ) 2.a 3.C");
});

test("comments and marks keep their places, and a numbered glyph is its sign", () => {
  const nodes = [
    { ...plainNode(0, ""), comments: ["first"] },
    { ...plainNode(0, "A"), marks: ["$1", "$140"], comments: ["after"] },
    plainNode(1, "a"),
    { ...plainNode(1, "b"), before: ["or"] },
  ];
  expect(written(nodes)).toBe("first 1.A! after 2.a ( or 2.b )");
});

test("a side that moves again has a number for each move", () => {
  expect(written(recordOfGame(game("CFbaA")).nodes)).toBe("1.C 2.F 3.b 4.a 5.A");
});

test("promoting a move makes its whole line the main one, and the cursor follows it", () => {
  const { nodes, cursor } = promoted(NODES, 5);
  expect(written(nodes)).toBe("1.B ( 1.A 2.a 3.C ) 2.c ( 2.b )");
  expect(nodes[cursor].letter).toBe("c");
});

test("pruning removes all that follows, and a variation takes the main line's place", () => {
  expect(written(pruned(NODES, 1).nodes)).toBe("1.B 2.b ( 2.c )");
  const { nodes, cursor } = pruned(NODES, 4);
  expect(written(nodes)).toBe("1.A ( 1.B 2.c ) 2.a 3.C");
  expect(nodes[cursor].letter).toBe("B");
});

test("an early ending stays with its own last move", () => {
  const end = { reason: "resignation", winner: "north" };
  const record = { game: game("AaC", { end }), nodes: NODES };
  expect(gameAt(record, 6)).toEqual(game("AaC", { end }));
  expect(gameAt(record, 2)).toEqual(game("Aa"));
});

test("moves lead to their node, or as far as the tree goes, through variations that start alike", () => {
  const twins = [...NODES, plainNode(0, "B"), plainNode(7, "d")];
  expect(["", "Bc", "Bd", "AaDd", "F"].map((moves) => nodeReachedBy(twins, moves))).toEqual([0, 5, 8, 2, 0]);
});

test("a very long game needs no deep stack", () => {
  const { nodes } = recordOfGame(game("Aa".repeat(10_000)));
  expect(tokensOf(pruned(nodes, 20_000).nodes)).toHaveLength(19_999);
});
