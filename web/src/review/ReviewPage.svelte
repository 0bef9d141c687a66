<!-- The page at `#/review`, which takes its game from its link. -->
<script lang="ts">
  import FromLink from "../game/FromLink.svelte";
  import type { Route } from "../state/route.svelte";
  import Review from "./Review.svelte";

  const { route }: { route: Route } = $props();
</script>

<FromLink {route}>
  {#snippet children(linked)}
    <Review {linked} />
  {/snippet}
</FromLink>
