<!-- An invisible button over each hole, for fingers, mice, keyboards and screen readers. -->
<script lang="ts">
  import { letter, other, sideOf } from "../core/game";
  import type { Side } from "../core/wire";
  import { t } from "../text";
  import type { Players } from "../text/player";
  import type { Geometry, Point } from "./geometry";
  import type { Marks } from "./marks";
  import { rowOf } from "./places";
  import type { Scene } from "./scene.svelte";

  interface Props {
    geometry: Geometry;
    scene: Scene;
    near: Side;
    players: Players;
    marks: Marks;
    playableHoles: number[];
    onpress: (hole: number) => void;
    /** The mouse or the keyboard's focus has come to a hole, or has left it. */
    onpoint: (hole: number | null) => void;
  }

  const ARROW_KEYS: Record<string, Point> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  };

  const { geometry, scene, near, players, marks, playableHoles, onpress, onpoint }: Props = $props();
  const buttons: HTMLButtonElement[] = $state([]);
  const tabOrder = $derived([...rowOf(near), ...rowOf(other(near))]);

  function moveFocus(event: KeyboardEvent, from: number): void {
    const direction = ARROW_KEYS[event.key];
    if (!direction || event.defaultPrevented) return;
    event.preventDefault();
    const to = geometry.neighbour(from, direction);
    if (to !== undefined) buttons[to]?.focus();
  }

  function pointWithMouse(event: PointerEvent, hole: number | null): void {
    if (event.pointerType === "mouse") onpoint(hole);
  }

  function pointWithKeyboard(button: HTMLElement, hole: number): void {
    if (button.matches(":focus-visible")) onpoint(hole);
  }

  /** It describes where the move will end, or a screen reader would chatter through a relay. */
  function label(hole: number): string {
    const { counts, uurs } = scene.target;
    const uurSide = uurs[hole];
    return t.board.hole({
      letter: letter(hole),
      count: counts[hole] ?? 0,
      owner: players[sideOf(hole)],
      uurOwner: uurSide ? players[uurSide] : undefined,
      remark: marks[hole]?.description,
    });
  }
</script>

{#each tabOrder as hole (hole)}
  {const { x, y, rx, ry } = $derived(geometry.touchArea(hole))}
  <!-- Never `disabled`: it would drop the focus, and could not say why it is refused. -->
  <button
    type="button"
    bind:this={buttons[hole]}
    aria-label={label(hole)}
    aria-disabled={!playableHoles.includes(hole)}
    style:left="{x - rx}px"
    style:top="{y - ry}px"
    style:width="{2 * rx}px"
    style:height="{2 * ry}px"
    onclick={() => onpress(hole)}
    onkeydown={(event) => moveFocus(event, hole)}
    onpointerenter={(event) => pointWithMouse(event, hole)}
    onpointerleave={(event) => pointWithMouse(event, null)}
    onfocus={(event) => pointWithKeyboard(event.currentTarget, hole)}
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
