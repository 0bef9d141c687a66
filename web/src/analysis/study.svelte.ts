import * as v from "valibot";
import { Scene } from "../board/scene.svelte";
import { letter, newGame, USUAL_RULES } from "../core/game";
import { isSound } from "../core/rules";
import type { Node, Sheet } from "../core/wire";
import { Count, SoundGame } from "../state/schemas";
import { Shelf } from "../state/storage";
import { childrenOf, endOfLine, gameAt, leaf, pathTo, rebuilt, sheetFor, withNodes } from "./tree";

const Words = v.array(v.string());
const Kept = v.pipe(
  v.object({
    sheet: v.object({
      game: SoundGame,
      tags: v.array(v.tuple([v.string(), v.string()])),
      nodes: v.array(
        v.object({ parent: Count, letter: v.string(), marks: Words, before: Words, comments: Words }),
      ),
    }),
    at: Count,
  }),
  v.check(
    ({ sheet: { nodes }, at }) =>
      at < nodes.length && nodes.every((it, place) => it.parent < place || !place),
  ),
  v.check(({ sheet }) =>
    childrenOf(sheet.nodes).every((next, at) => next.length > 0 || isSound(gameAt(sheet, at))),
  ),
);

const shelf = new Shelf("analysis", Kept);

/** The analysis board's game, with its variations and comments. It is kept from the first change on. */
export class Study {
  sheet: Sheet;
  at: number;
  readonly scene: Scene;
  #isKept: boolean;

  constructor(opened: Sheet | null) {
    const kept = opened ? null : shelf.read();
    const sheet = kept?.sheet ?? opened ?? sheetFor(newGame(USUAL_RULES));
    const at = kept?.at ?? endOfLine(sheet.nodes, 0);
    this.sheet = $state.raw(sheet);
    this.at = $state(at);
    this.scene = new Scene(gameAt(sheet, at));
    this.#isKept = !opened;
  }

  get node(): Node {
    return this.sheet.nodes[this.at] as Node;
  }

  get next(): number | undefined {
    return childrenOf(this.sheet.nodes)[this.at]?.[0];
  }

  get isInVariation(): boolean {
    const { nodes } = this.sheet;
    return this.at > 0 && !pathTo(nodes, endOfLine(nodes, 0)).includes(this.at);
  }

  open(sheet: Sheet): void {
    this.#change(sheet, 0);
  }

  goTo(at: number): void {
    const isNext = at > 0 && this.sheet.nodes[at]?.parent === this.at && !this.scene.busy;
    this.at = at;
    if (isNext) this.scene.play(gameAt(this.sheet, at));
    else this.scene.jump(gameAt(this.sheet, at));
    if (this.#isKept) shelf.write({ sheet: this.sheet, at });
  }

  toEnd(): void {
    this.goTo(endOfLine(this.sheet.nodes, this.at));
  }

  /** To another move that could be played in place of this one. */
  sideways(by: number): void {
    const choices = this.at ? (childrenOf(this.sheet.nodes)[this.node.parent] ?? []) : [];
    this.goTo(choices[choices.indexOf(this.at) + by] ?? this.at);
  }

  play(hole: number): void {
    const { nodes } = this.sheet;
    const known = nodes.findIndex((it) => it.parent === this.at && it.letter === letter(hole));
    if (known < 0) this.#keep(withNodes(this.sheet, [...nodes, leaf(this.at, letter(hole))]));
    this.goTo(known < 0 ? nodes.length : known);
  }

  comment(text: string): void {
    const comments = text.trim() ? [text] : [];
    this.#keep({ ...this.sheet, nodes: this.sheet.nodes.with(this.at, { ...this.node, comments }) });
    shelf.write({ sheet: this.sheet, at: this.at });
  }

  promote(): void {
    const path = new Set(pathTo(this.sheet.nodes, this.at));
    this.#rearrange(this.at, (children) =>
      children.toSorted((a, b) => Number(path.has(b)) - Number(path.has(a))),
    );
  }

  /** Removes this move and all that follow it. */
  prune(): void {
    this.#rearrange(this.node.parent, (children) => children.filter((it) => it !== this.at));
  }

  #rearrange(followed: number, arrange: (children: number[]) => number[]): void {
    const [nodes, at] = rebuilt(this.sheet.nodes, followed, arrange);
    this.#change(withNodes(this.sheet, nodes), at);
  }

  #change(sheet: Sheet, at: number): void {
    this.#keep(sheet);
    this.at = at;
    this.goTo(at);
  }

  #keep(sheet: Sheet): void {
    this.sheet = sheet;
    // The address no longer describes what is on the board.
    if (!this.#isKept) history.replaceState(null, "", "#/analysis");
    this.#isKept = true;
  }
}
