<!-- Every seed, in the order of their ids, so that one which moves keeps its element. -->
<script lang="ts">
  import type { Geometry } from "./geometry";
  import Seed from "./Seed.svelte";
  import type { Scene } from "./scene.svelte";

  /** More than any pile can hold. */
  const SLOTS = 128;

  const { geometry, scene }: { geometry: Geometry; scene: Scene } = $props();

  /**
   * Each id's place and slot, or undefined if it is not in use. They are packed into one number because
   * Svelte compares those by value, and so leaves alone the seeds that have not moved.
   */
  const locations = $derived.by(() => {
    const byId: (number | undefined)[] = [];
    for (const [place, pile] of scene.piles.entries()) {
      for (const [slot, id] of pile.entries()) byId[id] = place * SLOTS + slot;
    }
    return byId;
  });
</script>

{#each locations as location, id (id)}
  {#if location !== undefined}
    <Seed {geometry} {scene} {id} place={Math.floor(location / SLOTS)} slot={location % SLOTS} />
  {/if}
{/each}
