// The analysis board's record, with its variations and comments, and the node of it that is shown.
//
// Looking changes nothing that is stored: a game that came by link replaces the stored study only when
// it is first edited.

import { bySide, letter, newGame, SIDES, USUAL_RULES } from "../core/game";
import type { FlatNode, FlatRecord, Side } from "../core/wire";
import type { Environment } from "../environment";
import { GameDisplay } from "../game/display.svelte";
import type { LinkedGame } from "../state/link";
import { decodePlayer, encodePlayer, plainName } from "../state/player-names";
import type { StoredValue } from "../state/storage";
import type { Players } from "../text/player";
import { type StoredStudy, storedStudy } from "./stored-study";
import {
  childrenOf,
  type EditedTree,
  endOfLine,
  gameAt,
  isOnMainLine,
  nodeAt,
  plainNode,
  promoted,
  pruned,
  ROOT,
  recordOfGame,
  withNodes,
} from "./tree";

const NAME_TAGS = { south: "South", north: "North" };
/** How a record says that a name is not known. */
const UNKNOWN_NAME = "?";

export class Study {
  record: FlatRecord;
  /** The index of the node that is shown. */
  cursor: number;
  /** Whether it is still just the game of a link, and so is not stored. */
  isFromLink: boolean;
  readonly display: GameDisplay;
  readonly #stored: StoredValue<StoredStudy>;

  /** With no link, it is the stored study. */
  constructor(linked: LinkedGame | null, environment: Environment) {
    this.#stored = storedStudy(environment);
    const stored = linked ? null : this.#stored.read();
    const record = stored?.sheet ?? recordOfLink(linked ?? { game: newGame(USUAL_RULES) });
    const cursor = stored?.at ?? endOfLine(record.nodes, ROOT);
    this.record = $state.raw(record);
    this.cursor = $state(cursor);
    this.isFromLink = $state(linked !== null);
    this.display = new GameDisplay(gameAt(record, cursor), environment);
  }

  get node(): FlatNode {
    return nodeAt(this.record.nodes, this.cursor);
  }

  get players(): Players {
    return bySide((side) => decodePlayer(nameIn(this.record, side), side));
  }

  /** The record as other programs should see it. */
  get recordToExport(): FlatRecord {
    const tags: FlatRecord["tags"] = this.record.tags.map(([tag, value]) => [tag, plainName(value)]);
    return { ...this.record, tags };
  }

  get isInVariation(): boolean {
    return !isOnMainLine(this.record.nodes, this.cursor);
  }

  get canGoBack(): boolean {
    return this.cursor !== ROOT;
  }

  get canGoForward(): boolean {
    return this.#continuations().length > 0;
  }

  goTo(index: number): void {
    const isOneMoveOn = this.#continuations().includes(index);
    const game = gameAt(this.record, index);
    this.cursor = index;
    if (isOneMoveOn) this.display.advanceTo(game);
    else this.display.show(game);
    this.#save();
  }

  goToStart(): void {
    this.goTo(ROOT);
  }

  goBack(): void {
    this.goTo(this.node.parent);
  }

  goForward(): void {
    this.goTo(this.#continuations()[0] ?? this.cursor);
  }

  goToEnd(): void {
    this.goTo(endOfLine(this.record.nodes, this.cursor));
  }

  /** To another move that was tried in place of this one. */
  goToSibling(offset: number): void {
    if (this.cursor === ROOT) return;
    const siblings = childrenOf(this.record.nodes, this.node.parent);
    this.goTo(siblings[siblings.indexOf(this.cursor) + offset] ?? this.cursor);
  }

  /** Follows the move if the tree has it, and otherwise adds it. */
  play(hole: number): void {
    const { nodes } = this.record;
    const move = letter(hole);
    const known = this.#continuations().find((index) => nodeAt(nodes, index).letter === move);
    if (known !== undefined) {
      this.goTo(known);
      return;
    }
    this.#edit(withNodes(this.record, [...nodes, plainNode(this.cursor, move)]));
    this.goTo(nodes.length);
  }

  setComment(text: string): void {
    const comments = text.trim() ? [text] : [];
    this.#edit({ ...this.record, nodes: this.record.nodes.with(this.cursor, { ...this.node, comments }) });
    this.#save();
  }

  /** Makes the line that is shown the main one. */
  promote(): void {
    this.#replaceTree(promoted(this.record.nodes, this.cursor));
  }

  /** Removes the move that is shown, and all that follow it. */
  prune(): void {
    this.#replaceTree(pruned(this.record.nodes, this.cursor));
  }

  /** Replaces the whole study. */
  open(record: FlatRecord, cursor = ROOT): void {
    this.#edit(record);
    this.cursor = cursor;
    this.display.show(gameAt(record, cursor));
    this.#save();
  }

  #continuations(): number[] {
    return childrenOf(this.record.nodes, this.cursor);
  }

  #replaceTree({ nodes, cursor }: EditedTree): void {
    this.open(withNodes(this.record, nodes), cursor);
  }

  #edit(record: FlatRecord): void {
    this.record = record;
    this.isFromLink = false;
  }

  #save(): void {
    if (!this.isFromLink) this.#stored.write({ sheet: this.record, at: this.cursor });
  }
}

function recordOfLink({ game, players }: LinkedGame): FlatRecord {
  const tags: FlatRecord["tags"] = [];
  for (const side of SIDES) {
    const player = players?.[side];
    if (player) tags.push([NAME_TAGS[side], encodePlayer(player)]);
  }
  return recordOfGame(game, tags);
}

function nameIn({ tags }: FlatRecord, side: Side): string | undefined {
  for (const [tag, name] of tags) {
    if (tag.toLowerCase() === side && name && name !== UNKNOWN_NAME) return name;
  }
  return undefined;
}
