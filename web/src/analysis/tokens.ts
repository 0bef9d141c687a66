// A tree of moves in the order that it is read, with each variation in brackets after the move that it
// replaces: `1. A ( 1. B 2. b ) 2. a`. Each move has a number of its own, as in Review and in errors.

import type { FlatNode } from "../core/wire";
import { childLists, nodeAt, ROOT } from "./tree";

export type Token =
  | { kind: "move"; index: number; number: number; text: string; isInVariation: boolean }
  | { kind: "comment" | "bracket"; text: string };

/** The signs for the numeric annotation glyphs of PGN, in which South stands for White. */
const GLYPHS: Record<string, string> = {
  $1: "!",
  $2: "?",
  $3: "!!",
  $4: "??",
  $5: "!?",
  $6: "?!",
  $7: "□",
  $10: "=",
  $13: "∞",
  $14: "+=",
  $15: "=+",
  $16: "±",
  $17: "∓",
  $18: "+−",
  $19: "−+",
};

/** A glyph that has no sign is not shown, though an export keeps it. */
function signOf(mark: string): string {
  return mark.startsWith("$") ? (GLYPHS[mark] ?? "") : mark;
}

export function tokensOf(nodes: FlatNode[]): Token[] {
  const children = childLists(nodes);
  const numbers = [0];
  for (const { parent } of nodes.slice(1)) numbers.push((numbers[parent] ?? 0) + 1);
  const tokens: Token[] = [];

  function addComments(comments: string[]): void {
    if (comments.length > 0) tokens.push({ kind: "comment", text: comments.join("\n") });
  }

  function addMove(index: number, depth: number): void {
    const { letter, marks, before, comments } = nodeAt(nodes, index);
    addComments(before);
    const text = letter + marks.map(signOf).join("");
    tokens.push({ kind: "move", index, number: numbers[index] ?? 0, text, isInVariation: depth > 0 });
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
