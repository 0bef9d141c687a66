<!-- The page at `#/analysis`: the game of its link if it has one, and otherwise the stored study. -->
<script lang="ts">
  import FromLink from "../game/FromLink.svelte";
  import type { Route } from "../state/route.svelte";
  import Analysis from "./Analysis.svelte";

  const { route }: { route: Route } = $props();
  const hasLink = $derived(route.query.toString() !== "");
</script>

{#if hasLink}
  <FromLink {route}>
    {#snippet children(linked)}
      <Analysis {linked} />
    {/snippet}
  </FromLink>
{:else}
  <Analysis linked={null} />
{/if}
