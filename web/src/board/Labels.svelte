<!-- The writing on the board: counts, letters and badges. Screen readers get it from the buttons. -->
<script lang="ts">
  import { HOLES, letter, SIDES, sideOf } from "../core/game";
  import { t } from "../text";
  import type { Geometry, Point } from "./geometry";
  import type { Marks } from "./marks";
  import { STORE } from "./places";
  import type { Scene } from "./scene.svelte";

  interface Props {
    geometry: Geometry;
    scene: Scene;
    marks: Marks;
    showsCounts: boolean;
  }

  /** How far below a bowl's centre a badge sits, in radii. A capture's hole is empty, so has room. */
  const BADGE_OFFSET = { uur: -0.7, taken: 0, other: 0.62 };

  const { geometry, scene, marks, showsCounts }: Props = $props();

  function centredOn({ x, y }: Point): string {
    return `translate(${x}px,${y}px) translate(-50%,-50%)`;
  }

  function onBowl(place: number, offset: number): string {
    const { x, y, ry } = geometry.bowl(place);
    return centredOn({ x, y: y + offset * ry });
  }
</script>

<div aria-hidden="true">
  {#if showsCounts}
    {#each HOLES as hole (hole)}
      {const seeds = $derived(scene.seedsIn(hole))}
      {const uurSide = $derived(scene.uurs[hole])}
      <b
        class={["count", sideOf(hole), { empty: seeds === 0 }]}
        style:transform={centredOn(geometry.numeral(hole))}
      >
        {seeds}
      </b>
      <i class={{ last: hole === scene.target.lastHole }} style:transform={centredOn(geometry.letter(hole))}>
        {letter(hole)}
      </i>
      {#if uurSide}
        <b class="mark {uurSide}" style:transform={onBowl(hole, BADGE_OFFSET.uur)}>{t.board.uur}</b>
      {/if}
    {/each}
    {#each SIDES as side (side)}
      <b class="count store {side}" style:transform={centredOn(geometry.numeral(STORE[side]))}>
        {scene.seedsIn(STORE[side])}
      </b>
    {/each}
  {/if}
  {#each Object.entries(marks) as [place, { kind, text }] (place)}
    {#if text}
      {const offset = $derived(kind === "taken" ? BADGE_OFFSET.taken : BADGE_OFFSET.other)}
      <b class="mark {kind}" style:transform={onBowl(Number(place), offset)}>{text}</b>
    {/if}
  {/each}
</div>

<style>
  b,
  i {
    position: absolute;
    text-align: center;
    white-space: nowrap;
    pointer-events: none;
  }
  .count {
    min-width: 1.55em;
    padding: 0 0.12em;
    border-radius: 0.42em;
    font-size: calc(var(--pitch) * var(--numeral));
    line-height: 1.24;
    box-shadow:
      0 0 0 1px var(--inlay-edge),
      0 1px 0 1px #ffd9a040;
  }
  .south {
    background: var(--south);
    color: var(--on-south);
  }
  .north {
    background: var(--north);
    color: var(--on-north);
  }
  .empty {
    font-weight: 400;
  }
  .store {
    min-width: 1.7em;
    border-radius: 1em;
    font-size: calc(var(--pitch) * var(--numeral) * 1.14);
  }
  i {
    color: var(--hole-letter);
    font: italic 700 calc(var(--pitch) * var(--numeral) * 0.82) / 1 var(--serif);
    text-shadow: var(--letter-shadow);
  }
  .last {
    text-decoration: underline;
    text-underline-offset: 0.15em;
  }
  .mark {
    z-index: 90;
    padding: 0.05em 0.4em;
    border-radius: 1em;
    font-size: max(11px, calc(var(--pitch) * 0.21));
    line-height: 1.25;
    box-shadow: 0 1px 3px #000a;
  }
  .exact,
  .end {
    border-radius: 0.25em;
    background: #fff;
    color: #1c1109;
  }
  .estimate {
    outline: 1px dashed #fff;
    outline-offset: -1px;
    background: #241a12;
    color: #fff;
    font-weight: 400;
  }
  .taken {
    background: #ffd166;
    color: #1c1109;
  }
  .good {
    background: #14663a;
    color: #fff;
  }
  .bad {
    background: #a52019;
    color: #fff;
  }
</style>
