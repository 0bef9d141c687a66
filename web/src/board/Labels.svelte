<!-- The writing on the board: counts, letters and badges. Screen readers get it from the buttons. -->
<script lang="ts">
  import { HOLES, letter, SIDES, sideOf } from "../core/game";
  import { t } from "../text";
  import type { Geometry, Point } from "./geometry";
  import type { Mark, Marks } from "./marks";
  import { STORE } from "./places";
  import type { Scene } from "./scene.svelte";

  interface Props {
    geometry: Geometry;
    scene: Scene;
    marks: Marks;
    showsCounts: boolean;
    showsLetters: boolean;
  }

  /** How far below a bowl's centre a badge sits, in radii. */
  const BADGE_OFFSET = { uur: -0.7, other: 0.62 };

  const { geometry, scene, marks, showsCounts, showsLetters }: Props = $props();

  function centredOn({ x, y }: Point): string {
    return `translate(${x}px,${y}px) translate(-50%,-50%)`;
  }

  function onBowl(place: number, offset: number): Point {
    const { x, y, ry } = geometry.bowl(place);
    return { x, y: y + offset * ry };
  }

  function badgePoint(place: number, { kind }: Mark): Point {
    // Every hole of a row has a value, so values keep off the seeds.
    if (kind === "exact" || kind === "estimate") return geometry.onCentreLine(place);
    // A capture leaves room in the middle of its hole, unless the sowing went on into it.
    const isEmpty = scene.target.counts[place] === 0;
    return onBowl(place, kind === "emptied" && isEmpty ? 0 : BADGE_OFFSET.other);
  }

  /** A letter lies toward the edge of an upright board, and to the left on a flat one. */
  function isLetterOnRight(hole: number): boolean {
    return geometry.isUpright && geometry.numeral(hole).x > geometry.width / 2;
  }
</script>

<div aria-hidden="true">
  {#if showsCounts}
    {#each HOLES as hole (hole)}
      {const seeds = $derived(scene.seedsIn(hole))}
      {const uurSide = $derived(scene.uurs[hole])}
      <!-- The letter is placed against its count, so that larger text cannot make one cover the other. -->
      <div class="label" style:transform={centredOn(geometry.numeral(hole))}>
        <b class={["count", sideOf(hole), { empty: seeds === 0 }]}>{seeds}</b>
        {#if showsLetters}
          <i class={{ last: hole === scene.target.lastHole, right: isLetterOnRight(hole) }}>{letter(hole)}</i>
        {/if}
      </div>
      {#if uurSide}
        <b class="mark {uurSide}" style:transform={centredOn(onBowl(hole, BADGE_OFFSET.uur))}
          >{t.board.uur}</b
        >
      {/if}
    {/each}
    {#each SIDES as side (side)}
      <div class="label" style:transform={centredOn(geometry.numeral(STORE[side]))}>
        <b class="count store {side}">{scene.seedsIn(STORE[side])}</b>
      </div>
    {/each}
  {/if}
  {#each Object.entries(marks) as [place, mark] (place)}
    {#if mark.text}
      <b class="mark {mark.kind}" style:transform={centredOn(badgePoint(Number(place), mark))}>{mark.text}</b>
    {/if}
  {/each}
</div>

<style>
  .label,
  .mark,
  i {
    position: absolute;
    text-align: center;
    white-space: nowrap;
    pointer-events: none;
  }
  .count {
    display: block;
    min-width: 1.4em;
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
    background: none;
    color: var(--hole-letter);
    font-weight: 400;
    box-shadow: none;
  }
  .store {
    min-width: 1.7em;
    border-radius: 1em;
    font-size: calc(var(--pitch) * var(--numeral) * 1.14);
  }
  i {
    top: 50%;
    right: calc(100% + 0.2em);
    transform: translateY(-50%);
    color: var(--hole-letter);
    font: italic 700 calc(var(--pitch) * var(--numeral) * 0.9) / 1 var(--serif);
    text-shadow: var(--letter-shadow);
  }
  .right {
    right: auto;
    left: calc(100% + 0.2em);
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
  .emptied {
    background: #241a12;
    color: #fff;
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
