<script lang="ts">
  import type { Geometry } from "./geometry";
  import Seed from "./Seed.svelte";
  import type { Scene } from "./scene.svelte";

  const { board, scene }: { board: Geometry; scene: Scene } = $props();

  const SLOTS = 128;

  /** By id. A plain number for each, so that a seed which has not moved sees no change. */
  const spots = $derived.by(() => {
    const found: number[] = [];
    for (const [place, pile] of scene.piles.entries()) {
      for (const [slot, id] of pile.entries()) found[id] = place * SLOTS + slot;
    }
    return Array.from(found, (spot) => spot ?? -1);
  });
</script>

{#each spots as spot, id (id)}
  {#if spot >= 0}
    <Seed {board} {scene} {id} place={Math.floor(spot / SLOTS)} slot={spot % SLOTS} />
  {/if}
{/each}
