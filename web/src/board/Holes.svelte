<script lang="ts">
  import { type BySide, HOLES, letter, sideOf } from "../core/game";
  import type { Side } from "../core/wire";
  import { t } from "../text";
  import type { Geometry } from "./geometry";
  import type { Marks } from "./marks";
  import type { Scene } from "./scene.svelte";

  interface Props {
    board: Geometry;
    scene: Scene;
    near: Side;
    names: BySide<string>;
    marks: Marks;
    canPlay: (hole: number) => boolean;
    onpress: (hole: number) => void;
    onpoint: (hole: number | null) => void;
  }

  const { board, scene, near, names, marks, canPlay, onpress, onpoint }: Props = $props();
  const buttons: HTMLButtonElement[] = $state([]);
  const order = $derived(HOLES.map((it) => (it + (near === "north" ? 6 : 0)) % 12));

  const ARROWS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  function moveFocus(event: KeyboardEvent, from: number): void {
    const [dx, dy] = ARROWS[event.key] ?? [];
    if (dx === undefined || dy === undefined) return;
    event.preventDefault();
    const here = board.cell(from);
    const [x, y] = [here.x + 2 * dx * here.rx, here.y + 2 * dy * here.ry];
    buttons[
      HOLES.findIndex((hole) => Math.hypot(board.cell(hole).x - x, board.cell(hole).y - y) < 2)
    ]?.focus();
  }

  function label(hole: number): string {
    const uur = scene.view.uurs[hole];
    // The count waits for the move's end, or a screen reader would chatter through a relay.
    const seeds = scene.busy ? (scene.view.holes[hole] ?? 0) : scene.count(hole);
    const parts = [
      t.board.hole(letter(hole), seeds, names[sideOf(hole)]),
      uur && t.board.uurOf(names[uur]),
      marks[hole]?.words,
    ];
    return parts.filter(Boolean).join(", ");
  }
</script>

{#each order as hole (hole)}
  {const { x, y, rx, ry } = $derived(board.cell(hole))}
  <!-- Never `disabled`: it would drop the focus, and could not say why it is refused. -->
  <button
    type="button"
    bind:this={buttons[hole]}
    aria-label={label(hole)}
    aria-disabled={!canPlay(hole)}
    style:left="{x - rx}px"
    style:top="{y - ry}px"
    style:width="{2 * rx}px"
    style:height="{2 * ry}px"
    onclick={() => onpress(hole)}
    onkeydown={(event) => moveFocus(event, hole)}
    onpointerenter={(event) => event.pointerType === "mouse" && onpoint(hole)}
    onpointerleave={(event) => event.pointerType === "mouse" && onpoint(null)}
    onfocus={(event) => event.currentTarget.matches(":focus-visible") && onpoint(hole)}
    onblur={() => onpoint(null)}
  ></button>
{/each}

<style>
  button {
    position: absolute;
    z-index: 400;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: calc(var(--pitch) * 0.2);
    background: none;
    cursor: default;
    forced-color-adjust: none;
  }
  button[aria-disabled="false"] {
    cursor: pointer;
  }
  @media (hover: hover) {
    button[aria-disabled="false"]:hover {
      background: #fff2;
    }
  }
  button:focus-visible {
    outline: 3px solid #fff;
    outline-offset: -3px;
    box-shadow: 0 0 0 2px #000;
  }
</style>
