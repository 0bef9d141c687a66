<!-- A ring round each bowl that is being sown, is marked or can be played. -->
<script lang="ts">
  import { cornerRadii, type Geometry } from "./geometry";
  import type { Marks } from "./marks";
  import { BOWLS, placeOf } from "./places";
  import type { Scene } from "./scene.svelte";

  interface Props {
    geometry: Geometry;
    scene: Scene;
    marks: Marks;
    playableHoles: number[];
  }

  const { geometry, scene, marks, playableHoles }: Props = $props();

  function ringClass(place: number): string | null {
    if (scene.frame) {
      const { step } = scene.frame;
      return placeOf(step) === place ? step.kind : null;
    }
    const mark = marks[place];
    if (mark?.isRinged) return `strong ${mark.kind}`;
    return playableHoles.includes(place) ? "playable" : null;
  }
</script>

<!-- Unused rings are transparent and not absent, since making them would stall a slow phone. -->
{#each BOWLS as place (place)}
  {const ring = $derived(ringClass(place))}
  {const bowl = $derived(geometry.bowl(place))}
  {const corner = $derived(cornerRadii(bowl))}
  <div
    class={["ring", ring]}
    style:opacity={ring ? 1 : 0}
    style:transform="translate({bowl.x - bowl.rx}px,{bowl.y - bowl.ry}px)"
    style:width="{2 * bowl.rx}px"
    style:height="{2 * bowl.ry}px"
    style:border-radius="{corner.x}px / {corner.y}px"
  ></div>
{/each}

<style>
  .ring {
    position: absolute;
    will-change: opacity;
    outline: max(2px, calc(var(--pitch) * 0.03)) solid var(--ring);
  }
  .playable {
    outline-width: max(2px, calc(var(--pitch) * 0.022));
  }
  .strong,
  .capture,
  .lift,
  .skip,
  .uur {
    outline-width: max(3px, calc(var(--pitch) * 0.06));
    box-shadow: 0 0 calc(var(--pitch) * 0.25) var(--ring);
  }
  .skip,
  .end {
    outline-style: dashed;
  }
  .skip,
  .bad {
    --ring: var(--ring-bad);
  }
  .good,
  .exact,
  .estimate {
    --ring: var(--ring-good);
  }
</style>
