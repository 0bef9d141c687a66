<script lang="ts">
  import { HOLES, letter, SIDES, sideOf } from "../core/game";
  import { t } from "../text";
  import { type Geometry, type Point, STORE } from "./geometry";
  import type { Marks } from "./marks";
  import type { Scene } from "./scene.svelte";

  interface Props {
    board: Geometry;
    scene: Scene;
    marks: Marks;
    hasCounts: boolean;
  }

  const { board, scene, marks, hasCounts }: Props = $props();
  const at = ({ x, y }: Point): string => `translate(${x}px,${y}px) translate(-50%,-50%)`;
  const lastMove = $derived(scene.game.moves.slice(-1));
</script>

<div aria-hidden="true">
  {#each hasCounts ? HOLES : [] as hole (hole)}
    {const uur = $derived(scene.uurs[hole])}
    <b
      class={["count", sideOf(hole), { empty: !scene.count(hole) }]}
      style:transform={at(board.numeral(hole))}
    >
      {scene.count(hole)}
    </b>
    <i class={{ last: letter(hole) === lastMove }} style:transform={at(board.letter(hole))}>{letter(hole)}</i>
    {#if uur}
      {const { x, y, ry } = $derived(board.bowl(hole))}
      <b class="mark {uur}" style:transform={at({ x, y: y - 0.7 * ry })}>{t.board.uur}</b>
    {/if}
  {/each}
  {#each hasCounts ? SIDES : [] as side (side)}
    <b class="count store {side}" style:transform={at(board.numeral(STORE[side]))}
      >{scene.count(STORE[side])}</b
    >
  {/each}
  {#each Object.entries(marks) as [place, { kind, text }] (place)}
    {const { x, y, ry } = $derived(board.bowl(Number(place)))}
    {#if text}
      <b class="mark {kind}" style:transform={at({ x, y: y + (kind === "taken" ? 0 : 0.62 * ry) })}>{text}</b>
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
