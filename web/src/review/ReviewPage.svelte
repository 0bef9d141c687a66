<script lang="ts">
  import FromLink from "../analysis/FromLink.svelte";
  import type { Route } from "../state/route.svelte";
  import Review from "./Review.svelte";

  const { route }: { route: Route } = $props();
</script>

<FromLink {route}>
  {#snippet children(linked)}
    <Review {linked} />
  {/snippet}
</FromLink>
