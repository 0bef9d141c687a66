<script lang="ts">
  import type { Route } from "../state/route.svelte";
  import Analysis from "./Analysis.svelte";
  import FromLink from "./FromLink.svelte";

  const { route }: { route: Route } = $props();
</script>

{#if route.query.toString()}
  <FromLink {route}>
    {#snippet children(linked)}
      <Analysis {linked} />
    {/snippet}
  </FromLink>
{:else}
  <Analysis linked={null} />
{/if}
