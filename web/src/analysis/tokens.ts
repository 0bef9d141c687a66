// A tree of moves in the order that it is read, with each variation in brackets after the move that it
// replaces: `1. A ( 1. B b ) 1… a`.

import { moverOf, opensTurn } from "../core/game";
import type { FlatNode } from "../core/wire";
import { childLists, nodeAt, ROOT } from "./tree";

export type Token =
  | {
      kind: "move";
      index: number;
      /** `3.` for South, `3…` for North, or nothing where the number goes without saying. */
      number: string;
      text: string;
      isInVariation: boolean;
    }
  | { kind: "comment" | "bracket"; text: string };

export function tokensOf(nodes: FlatNode[]): Token[] {
  const children = childLists(nodes);
  const turns = turnNumbers(nodes);
  const tokens: Token[] = [];

  function addComments(comments: string[]): void {
    for (const text of comments) tokens.push({ kind: "comment", text });
  }

  function addMove(index: number, depth: number): void {
    const { parent, letter, marks, before, comments } = nodeAt(nodes, index);
    addComments(before);
    const needsNumber = turns[index] !== turns[parent] || tokens.at(-1)?.kind !== "move";
    const number = `${turns[index]}${moverOf(letter) === "south" ? "." : "…"}`;
    tokens.push({
      kind: "move",
      index,
      number: needsNumber ? number : "",
      text: letter + marks.join(""),
      isInVariation: depth > 0,
    });
    addComments(comments);
  }

  /** Adds all that follows a node. It recurs only into variations, so a long game needs no deep stack. */
  function addContinuation(from: number, depth: number): void {
    let parent = from;
    for (;;) {
      const [main, ...variations] = children[parent] ?? [];
      if (main === undefined) return;
      addMove(main, depth);
      for (const variation of variations) {
        tokens.push({ kind: "bracket", text: "(" });
        addMove(variation, depth + 1);
        addContinuation(variation, depth + 1);
        tokens.push({ kind: "bracket", text: ")" });
      }
      parent = main;
    }
  }

  addComments(nodeAt(nodes, ROOT).comments);
  addContinuation(ROOT, 0);
  return tokens;
}

/** The number of each node's turn, from 1. The root's is 0. */
function turnNumbers(nodes: FlatNode[]): number[] {
  const turns = [0];
  for (const { parent, letter } of nodes.slice(1)) {
    const parentsTurn = turns[parent] ?? 0;
    turns.push(opensTurn(letter, nodeAt(nodes, parent).letter) ? parentsTurn + 1 : parentsTurn);
  }
  return turns;
}
