// A study as it is open on the analysis board, and the node of it that is shown.
//
// Stepping through it stores nothing, and a game that came by link becomes a study only when it is first
// changed. Each change is made to the study as it is stored now, so no tab undoes another's.

import { isSameGame, letter } from "../core/game";
import type { FlatNode, FlatRecord, GameText } from "../core/wire";
import type { Environment } from "../environment";
import { GameDisplay } from "../game/display.svelte";
import { Bin, type Deleted } from "../state/bin";
import { t } from "../text/later";
import { ErasureCounter } from "./erasure";
import { newStudy, type StoredStudy, Studies } from "./stored-study";
import { studyTitle } from "./study-tags";
import {
  childrenOf,
  type EditedTree,
  endOfLine,
  gameAt,
  isOnMainLine,
  nodeAt,
  nodeReachedBy,
  plainNode,
  promoted,
  pruned,
  ROOT,
} from "./tree";

/** The last deletion of moves, with all that is needed to undo it. */
interface Pruning {
  before: StoredStudy;
  after: StoredStudy;
  copyInBin: Deleted;
}

export class Study {
  stored: StoredStudy;
  /** The index of the node that is shown. */
  cursor: number;
  isSaved: boolean;
  /** Whether a comment that was erased here has gone to the bin. */
  hasKeptErasure = $state(false);
  readonly display: GameDisplay;
  #pruning: Pruning | null = $state.raw(null);
  readonly #erasures = new ErasureCounter();
  readonly #studies: Studies;
  readonly #bin: Bin;
  readonly #environment: Environment;

  /** The study need not be stored yet. */
  constructor(opened: StoredStudy, cursor: number, environment: Environment) {
    this.#environment = environment;
    this.#studies = new Studies(environment);
    this.#bin = new Bin(environment.persistence);
    const saved = this.#studies.item(opened.id).read();
    this.stored = $state.raw(saved ?? opened);
    this.isSaved = $state(saved !== null);
    this.cursor = $state(cursor);
    this.display = new GameDisplay(this.#gameAt(cursor), environment);
  }

  get record(): FlatRecord {
    return this.stored.record;
  }

  get node(): FlatNode {
    return nodeAt(this.record.nodes, this.cursor);
  }

  get isInVariation(): boolean {
    return !isOnMainLine(this.record.nodes, this.cursor);
  }

  /** Whether it holds anything that a link to its main line would lack. */
  get hasNotes(): boolean {
    const { game, nodes } = this.record;
    const hasVariations = nodes.length > game.moves.length + 1;
    return (
      hasVariations || nodes.some((node) => [...node.marks, ...node.before, ...node.comments].length > 0)
    );
  }

  /** How many moves were just deleted. After any other change, only the bin can bring them back. */
  get justPruned(): number {
    if (this.#pruning?.after !== this.stored) return 0;
    return this.#pruning.before.record.nodes.length - this.record.nodes.length;
  }

  get canGoBack(): boolean {
    return this.cursor !== ROOT;
  }

  get canGoForward(): boolean {
    return this.#continuations().length > 0;
  }

  /** Follows other tabs. Returns how to stop. */
  open(): () => void {
    return this.#environment.persistence.watchOtherTabs(() => this.#reload());
  }

  goTo(index: number): void {
    const isOneMoveOn = this.#continuations().includes(index);
    this.cursor = index;
    if (isOneMoveOn) this.display.advanceTo(this.#gameAt(index));
    else this.display.show(this.#gameAt(index));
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
    const hasLostLine = this.#reload();
    if (hasLostLine) return;
    const { nodes } = this.record;
    const move = letter(hole);
    const known = this.#continuations().find((index) => nodeAt(nodes, index).letter === move);
    if (known === undefined)
      this.#saveTree({ nodes: [...nodes, plainNode(this.cursor, move)], cursor: nodes.length });
    this.goTo(known ?? nodes.length);
  }

  /** Each line is a comment of its own. */
  setComment(text: string): void {
    const seen = this.node.comments;
    const hasLostLine = this.#reload();
    if (hasLostLine) return;
    // What another tab wrote here was not in the text that the player edited, so it is kept.
    const unseen = this.node.comments.filter((line) => !seen.includes(line));
    const comments = [...unseen, ...(text.trim() ? text.split("\n") : [])];
    // A phone's keyboard has no Undo.
    const beforeErasure = this.#erasures.count({ study: this.stored, comment: seen.join("\n") }, text);
    if (beforeErasure) {
      this.#keepCopy(
        beforeErasure.study,
        t.studies.beforeErasing(studyTitle(beforeErasure.study), beforeErasure.comment),
      );
      this.hasKeptErasure = true;
    }
    const nodes = [...this.record.nodes];
    nodes[this.cursor] = { ...this.node, comments };
    this.#saveTree({ nodes, cursor: this.cursor });
  }

  rename(name: string): void {
    this.#reload();
    this.#save({ ...this.stored, name, at: this.cursor });
  }

  /** Makes the line that is shown the main one. */
  promote(): void {
    const hasLostLine = this.#reload();
    if (hasLostLine || !this.isInVariation) return;
    this.#saveTree(promoted(this.record.nodes, this.cursor));
    this.#showLastChange();
  }

  /** Deletes the move that is shown, and all that follow it. */
  prune(): void {
    const hasLostLine = this.#reload();
    if (hasLostLine || this.cursor === ROOT) return;
    const before = { ...this.stored, at: this.cursor };
    const copyInBin = this.#keepCopy(before, t.studies.beforeDeletion(studyTitle(before)));
    this.#saveTree(pruned(this.record.nodes, this.cursor));
    this.#pruning = { before, after: this.stored, copyInBin };
    this.#showLastChange();
  }

  undoPrune(): void {
    this.#reload();
    if (this.#pruning?.after !== this.stored) return;
    const { before, copyInBin } = this.#pruning;
    this.#save(before);
    this.#bin.cancelCopy(copyInBin);
    this.#showLastChange();
  }

  /** Goes on to a new study. This one stays as it is. */
  beginAnother(record: FlatRecord): void {
    this.#save(newStudy(record, ROOT));
    this.#showLastChange();
  }

  #continuations(): number[] {
    return childrenOf(this.record.nodes, this.cursor);
  }

  #gameAt(index: number, record = this.record): GameText {
    const game = gameAt(record, index);
    const { ended } = this.stored;
    return game.moves === ended?.moves ? ended : game;
  }

  /** Takes up the study as it is stored now. Says whether the line that was shown is gone from it. */
  #reload(): boolean {
    const stored = this.#studies.item(this.stored.id).read();
    if (stored === null) this.isSaved = false;
    if (stored === null || stored === this.stored) return false;

    const shown = this.display.game;
    this.stored = stored;
    this.cursor = nodeReachedBy(stored.record.nodes, shown.moves);
    const nearest = this.#gameAt(this.cursor);
    if (isSameGame(nearest, shown)) return false;
    this.display.show(nearest);
    return true;
  }

  #saveTree({ nodes, cursor }: EditedTree): void {
    const record = { ...this.record, nodes };
    const game = this.#gameAt(endOfLine(nodes, ROOT), record);
    // An early ending goes only when its line does.
    const { ended } = this.stored;
    const keepsEnding =
      ended !== null && gameAt(record, nodeReachedBy(nodes, ended.moves)).moves === ended.moves;
    this.#save({
      ...this.stored,
      record: { ...record, game },
      at: cursor,
      ended: keepsEnding ? ended : null,
    });
  }

  #keepCopy(study: StoredStudy, title: string): Deleted {
    return this.#bin.keepCopy(this.#studies.nameOf(study.id), study, title);
  }

  #save(study: StoredStudy): void {
    this.stored = this.#studies.save(study);
    this.isSaved = true;
  }

  #showLastChange(): void {
    this.cursor = this.stored.at;
    this.display.show(this.#gameAt(this.cursor));
  }
}
