<script lang="ts">
  import { untrack } from "svelte";
  import { type Geometry, HAND, scatter } from "./geometry";
  import type { Scene } from "./scene.svelte";

  interface Props {
    board: Geometry;
    scene: Scene;
    id: number;
    place: number;
    slot: number;
  }

  const props: Props = $props();
  const { board, scene, id } = untrack(() => props);
  // Each of these changes only when this seed moves, so the others cost nothing.
  const place = $derived(props.place);
  const slot = $derived(props.slot);
  const hand = $derived(place === HAND ? (scene.moment?.hand ?? 0) : null);
  const { x, y, glide } = $derived({
    ...(hand === null ? board.rest(place, slot, id) : board.inHand(hand, slot)),
    glide: untrack(() => scene.glide),
  });

  const corners = (from: number): string =>
    [0, 1, 2, 3].map((it) => `${44 + 14 * scatter(id, from + it)}%`).join(" ");
</script>

<div
  style:transform="translate({x}px,{y}px)"
  style:z-index={slot + (hand === null ? 1 : 101)}
  style:transition-duration="{glide}ms"
>
  <i
    style:--wide={0.9 + 0.16 * scatter(id, 1)}
    style:--tall={0.84 + 0.16 * scatter(id, 2)}
    style:--hue={52 + 30 * scatter(id, 3)}
    style:--light="{46 + 14 * scatter(id, 4)}%"
    style:border-radius="{corners(10)} / {corners(20)}"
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
