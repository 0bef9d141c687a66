<!-- The sower's hand, and the count of seeds in it. At rest it is transparent, like an unused ring. -->
<script lang="ts">
  import type { Side } from "../core/wire";
  import type { Geometry } from "./geometry";
  import { HAND } from "./places";
  import type { Scene } from "./scene.svelte";

  interface Props {
    geometry: Geometry;
    scene: Scene;
    near: Side;
    showsCount: boolean;
  }

  const FINGERS = "M-21 -8L-29 -39M-8 -14L-11 -50M7 -14L8 -53M20 -10L27 -45M22 16Q40 10 47 -9M-7 22V38H9V22";
  /** It waits on its owner's side, at this fraction of the board's breadth from the centre. */
  const WAITING_OFFSET = 0.3;

  const { geometry, scene, near, showsCount }: Props = $props();
  const place = $derived(scene.frame?.hand ?? null);
  const seeds = $derived(scene.seedsIn(HAND));
  const isNear = $derived((scene.frame?.mover ?? scene.target.turn) === near);
  const centre = $derived.by(() => {
    if (place !== null) return geometry.handOver(place);
    return geometry.point(0, (isNear ? WAITING_OFFSET : -WAITING_OFFSET) * geometry.breadth);
  });
  const transform = $derived(`translate(${centre.x}px,${centre.y}px)`);
  const duration = $derived(place === null ? "0s" : `${scene.glide}ms`);
  const degrees = $derived((geometry.isUpright ? 70 : -20) + (isNear ? 0 : 180));
</script>

<div class="hand" style:opacity={place === null ? 0 : 1} style:transition-duration={duration} style:transform>
  <svg viewBox="-70 -70 140 140" aria-hidden="true">
    <g transform="rotate({degrees})" fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d={FINGERS} stroke="#f6e3c4" stroke-width="18" />
      <circle r="32.8" fill="#f6e3c4" />
      <path d={FINGERS} stroke="#8a5433" stroke-width="14.5" />
      <circle r="31" fill="#8a5433" />
      <circle r="25" fill="#d6a27c" />
    </g>
  </svg>
</div>
<div
  class="holding"
  aria-hidden="true"
  style:opacity={showsCount && seeds > 0 ? 1 : 0}
  style:transition-duration={duration}
  style:transform
>
  <b>{seeds}</b>
</div>

<style>
  .hand,
  .holding {
    position: absolute;
    z-index: 100;
    transition: transform ease-in-out;
    will-change: transform, opacity;
    pointer-events: none;
  }
  .holding {
    z-index: 300;
  }
  svg {
    position: absolute;
    width: calc(var(--seed) * 5.6);
    transform: translate(-50%, -50%);
  }
  b {
    position: absolute;
    top: calc(var(--seed) * -2);
    left: calc(var(--seed) * -2.1);
    min-width: 1.5em;
    border-radius: 1em;
    background: #fff;
    color: #1c1109;
    font-size: max(11px, calc(var(--pitch) * 0.26));
    line-height: 1.5;
    text-align: center;
    box-shadow: 0 1px 4px #0009;
  }
</style>
