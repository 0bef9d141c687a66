// A move tree as a flat list: the start, then each move after its parent. A first child is the main line.

import { newGame, opensTurn } from "../core/game";
import type { GameText, Node, Sheet } from "../core/wire";

export const leaf = (parent: number, letter: string): Node => ({
  parent,
  letter,
  marks: [],
  before: [],
  comments: [],
});

export function sheetFor(game: GameText, tags: Sheet["tags"] = []): Sheet {
  return { game, tags, nodes: [leaf(0, ""), ...Array.from(game.moves, (move, at) => leaf(at, move))] };
}

export function childrenOf(nodes: Node[]): number[][] {
  const children = nodes.map((): number[] => []);
  for (const [at, node] of nodes.entries()) if (at) children[node.parent]?.push(at);
  return children;
}

/** From the first move to this one. */
export function pathTo(nodes: Node[], last: number): number[] {
  const path: number[] = [];
  for (let at = last; at; at = nodes[at]?.parent ?? 0) path.push(at);
  return path.reverse();
}

export function endOfLine(nodes: Node[], from: number): number {
  return nodes.reduce((last, node, at) => (at && node.parent === last ? at : last), from);
}

/** An early ending belongs to the last move of the main line alone. */
export function gameAt({ game, nodes }: Sheet, at: number): GameText {
  const moves = pathTo(nodes, at)
    .map((it) => nodes[it]?.letter)
    .join("");
  return moves === game.moves ? game : { ...newGame(game.rules, game.start), moves };
}

export function withNodes(sheet: Sheet, nodes: Node[]): Sheet {
  return { ...sheet, nodes, game: gameAt({ ...sheet, nodes }, endOfLine(nodes, 0)) };
}

/** The tree with each node's children as `arrange` has them, and where one node went. */
export function rebuilt(
  nodes: Node[],
  followed: number,
  arrange: (children: number[]) => number[],
): [Node[], number] {
  const [children, result] = [childrenOf(nodes), [] as Node[]];
  const waiting = [{ old: 0, parent: 0 }];
  let place = 0;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const parent = result.length;
    if (next.old === followed) place = parent;
    result.push({ ...(nodes[next.old] as Node), parent: next.parent });
    waiting.push(
      ...arrange(children[next.old] ?? [])
        .map((old) => ({ old, parent }))
        .reverse(),
    );
  }
  return [result, place];
}

export type Token =
  | { kind: "move"; at: number; number: string; text: string; depth: number }
  | { kind: "comment" | "bracket"; text: string };

/** The tree as it is read, with each variation in brackets after the move that it replaces. */
export function tokensOf(nodes: Node[]): Token[] {
  const [children, tokens, turns] = [childrenOf(nodes), [] as Token[], [0]];
  const comment = (texts: string[]): void => {
    for (const text of texts) tokens.push({ kind: "comment", text });
  };
  const line = (first: number[], depth: number): void => {
    for (let choices = first; choices[0]; choices = children[choices[0]] ?? []) {
      const [at, ...others] = choices;
      const { parent, letter, marks, before, comments } = nodes[at] as Node;
      const opens = opensTurn(letter, nodes[parent]?.letter);
      turns[at] = (turns[parent] ?? 0) + Number(opens);
      comment(before);
      const isSouths = letter === letter.toUpperCase();
      const number = opens || tokens.at(-1)?.kind !== "move" ? `${turns[at]}${isSouths ? "." : "…"}` : "";
      tokens.push({ kind: "move", at, number, text: letter + marks.join(""), depth });
      comment(comments);
      for (const variation of others) {
        tokens.push({ kind: "bracket", text: "(" });
        line([variation], depth + 1);
        tokens.push({ kind: "bracket", text: ")" });
      }
    }
  };
  comment(nodes[0]?.comments ?? []);
  line(children[0] ?? [], 0);
  return tokens;
}
