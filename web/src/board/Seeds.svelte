<script lang="ts">
  import { type Geometry, HAND, scatter } from "./geometry";
  import type { Scene } from "./scene.svelte";

  const { board, scene }: { board: Geometry; scene: Scene } = $props();

  const seeds = $derived(
    scene.piles
      .flatMap((pile, place) =>
        pile.map((id, slot) => {
          const isHeld = place === HAND;
          const { x, y } = isHeld ? board.inHand(scene.moment?.hand ?? 0, slot) : board.rest(place, slot, id);
          const transform = `translate(${x.toFixed(1)}px,${y.toFixed(1)}px)`;
          return { id, transform, layer: slot + (isHeld ? 101 : 1) };
        }),
      )
      .sort((first, second) => first.id - second.id),
  );

  const outline = (id: number): string => {
    const corners = (from: number): string =>
      [0, 1, 2, 3].map((it) => `${44 + 14 * scatter(id, from + it)}%`).join(" ");
    return `${corners(10)} / ${corners(20)}`;
  };
</script>

{#each seeds as { id, transform, layer } (id)}
  <i
    style:transform
    style:z-index={layer}
    style:--wide={0.9 + 0.16 * scatter(id, 1)}
    style:--tall={0.84 + 0.16 * scatter(id, 2)}
    style:--hue={52 + 30 * scatter(id, 3)}
    style:--light="{46 + 14 * scatter(id, 4)}%"
    style:border-radius={outline(id)}
  ></i>
{/each}

<style>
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
    transition: transform var(--glide) ease-in-out;
    will-change: transform;
    pointer-events: none;
    forced-color-adjust: none;
  }
</style>
