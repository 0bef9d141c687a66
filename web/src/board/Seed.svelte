<!-- One seed. Its id gives it a shape and a colour of its own, and CSS slides it from place to place. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Geometry } from "./geometry";
  import { noise } from "./noise";
  import { HAND } from "./places";
  import type { Scene } from "./scene.svelte";
  import { pointInBowl, pointInHand } from "./seed-layout";

  interface Props {
    geometry: Geometry;
    scene: Scene;
    id: number;
    place: number;
    /** Its index in the place's pile. */
    slot: number;
  }

  /** The lowest z-index of each: held seeds lie over the hand, which lies over the others. */
  const LAYER = { inBowl: 1, inHand: 101 };

  const props: Props = $props();
  const { geometry, scene, id } = untrack(() => props);

  // Each of these changes only when this seed moves, so a frame costs nothing for the others.
  const place = $derived(props.place);
  const slot = $derived(props.slot);
  const heldOver = $derived(place === HAND ? (scene.frame?.hand ?? 0) : null);
  const { x, y, glide } = $derived.by(() => {
    const point =
      heldOver === null ? pointInBowl(geometry, place, slot, id) : pointInHand(geometry, heldOver, slot);
    return { ...point, glide: untrack(() => scene.glide) };
  });

  /** One of this seed's traits, each of which has its own number. */
  function trait(number: number, least: number, range: number): number {
    return least + range * noise(id, number);
  }

  function cornerRadii(firstTrait: number): string {
    return [0, 1, 2, 3].map((corner) => `${trait(firstTrait + corner, 44, 14)}%`).join(" ");
  }
</script>

<div
  style:transform="translate({x}px,{y}px)"
  style:z-index={slot + (heldOver === null ? LAYER.inBowl : LAYER.inHand)}
  style:transition-duration="{glide}ms"
>
  <i
    style:--wide={trait(1, 0.9, 0.16)}
    style:--tall={trait(2, 0.84, 0.16)}
    style:--hue={trait(3, 52, 30)}
    style:--light="{trait(4, 46, 14)}%"
    style:border-radius="{cornerRadii(10)} / {cornerRadii(20)}"
  ></i>
</div>

<style>
  div {
    position: absolute;
    transition: transform ease-in-out;
    will-change: transform;
  }
  i {
    position: absolute;
    top: calc(var(--seed) * var(--tall) / -2);
    left: calc(var(--seed) * var(--wide) / -2);
    width: calc(var(--seed) * var(--wide));
    height: calc(var(--seed) * var(--tall));
    background: var(
      --flat-seed,
      radial-gradient(ellipse 22% 16% at 35% 27%, #fffe, #fff0),
      radial-gradient(ellipse 60% 30% at 58% 96%, #ffdfae55, #ffdfae00),
      radial-gradient(
        circle at 38% 32%,
        hsl(var(--hue) 17% calc(var(--light) + 17%)),
        hsl(var(--hue) 14% var(--light)) 45%,
        hsl(var(--hue) 17% calc(var(--light) - 27%))
      )
    );
    box-shadow: var(--seed-edge, 0 calc(var(--seed) * 0.09) calc(var(--seed) * 0.14) #000a);
    pointer-events: none;
    forced-color-adjust: none;
  }
</style>
