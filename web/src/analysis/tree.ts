// A tree of moves, held as a flat list so that it can be stored as it is.
//
// Node 0 is the starting position. Every other node is a move, and comes after its parent. Of a node's
// children, the first in the list continues its line and the rest are variations. `1. A (1. B b) a` is:
//
//     index    0   1   2   3   4
//     letter       A   a   B   b
//     parent   0   0   1   0   3
//
// A record (`FlatRecord`) is such a tree, with its tags and a copy of its main line as a game.

import { newGame } from "../core/game";
import type { FlatNode, FlatRecord, GameText } from "../core/wire";

export const ROOT = 0;

/** A tree after an edit that renumbers its nodes, and the index of the node to show. */
export interface EditedTree {
  nodes: FlatNode[];
  cursor: number;
}

export function plainNode(parent: number, letter: string): FlatNode {
  return { parent, letter, marks: [], before: [], comments: [] };
}

export function nodeAt(nodes: FlatNode[], index: number): FlatNode {
  const node = nodes[index];
  if (!node) throw new RangeError(`the tree has no node ${index}`);
  return node;
}

export function isWellFormed(nodes: FlatNode[]): boolean {
  return nodes.every((node, index) => index === ROOT || node.parent < index);
}

/** The children of every node, by its index. */
export function childLists(nodes: FlatNode[]): number[][] {
  const children = nodes.map((): number[] => []);
  for (const [index, node] of nodes.entries()) {
    if (index !== ROOT) children[node.parent]?.push(index);
  }
  return children;
}

export function childrenOf(nodes: FlatNode[], parent: number): number[] {
  return childLists(nodes)[parent] ?? [];
}

/** The moves from the first to this one. */
export function pathTo(nodes: FlatNode[], last: number): number[] {
  const path: number[] = [];
  for (let index = last; index !== ROOT; index = nodeAt(nodes, index).parent) path.push(index);
  return path.reverse();
}

/** Follows first children as far as they go. */
export function endOfLine(nodes: FlatNode[], from: number): number {
  let last = from;
  for (let index = from + 1; index < nodes.length; index++) {
    if (nodeAt(nodes, index).parent === last) last = index;
  }
  return last;
}

export function isOnMainLine(nodes: FlatNode[], index: number): boolean {
  return index === ROOT || pathTo(nodes, endOfLine(nodes, ROOT)).includes(index);
}

/** A record whose tree is just this game. */
export function recordOfGame(game: GameText, tags: FlatRecord["tags"] = []): FlatRecord {
  const moves = Array.from(game.moves, (move, ply) => plainNode(ply, move));
  return { game, tags, nodes: [plainNode(ROOT, ""), ...moves] };
}

/** An early ending, such as a resignation, belongs only to the last move of the game that had it. */
export function gameAt({ game, nodes }: FlatRecord, index: number): GameText {
  const moves = pathTo(nodes, index)
    .map((step) => nodeAt(nodes, step).letter)
    .join("");
  return moves === game.moves ? game : { ...newGame(game.rules, game.start), moves };
}

/** The node that these moves lead to, or the last on the way if the tree lacks some. */
export function nodeReachedBy(nodes: FlatNode[], moves: string): number {
  const children = childLists(nodes);
  // An imported record may have two variations that start alike, so all that match are followed.
  let reached = [ROOT];
  for (const move of moves) {
    const continuations = reached.flatMap((index) => children[index] ?? []);
    const matching = continuations.filter((index) => nodeAt(nodes, index).letter === move);
    if (matching.length === 0) break;
    reached = matching;
  }
  return reached[0] ?? ROOT;
}

/** Makes the line through a node the main one. The cursor follows that node. */
export function promoted(nodes: FlatNode[], index: number): EditedTree {
  const path = new Set(pathTo(nodes, index));
  const children = childLists(nodes).map((siblings) => [
    ...siblings.filter((sibling) => path.has(sibling)),
    ...siblings.filter((sibling) => !path.has(sibling)),
  ]);
  return rebuilt(nodes, children, index);
}

/** Removes a move and all that follow it. The cursor goes to its parent. */
export function pruned(nodes: FlatNode[], index: number): EditedTree {
  const children = childLists(nodes).map((siblings) => siblings.filter((sibling) => sibling !== index));
  return rebuilt(nodes, children, nodeAt(nodes, index).parent);
}

/** Lists the nodes in the pre-order of these child lists. It keeps its own stack, as games can be long. */
function rebuilt(oldNodes: FlatNode[], children: number[][], oldCursor: number): EditedTree {
  const nodes: FlatNode[] = [];
  let cursor = ROOT;
  const stack = [{ oldIndex: ROOT, parent: ROOT }];
  for (let next = stack.pop(); next; next = stack.pop()) {
    const index = nodes.length;
    nodes.push({ ...nodeAt(oldNodes, next.oldIndex), parent: next.parent });
    if (next.oldIndex === oldCursor) cursor = index;
    for (const child of [...(children[next.oldIndex] ?? [])].reverse()) {
      stack.push({ oldIndex: child, parent: index });
    }
  }
  return { nodes, cursor };
}
