<!-- Hands its children the game in the address, or else says why that cannot be read. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { browser } from "../browser";
  import { type LinkedGame, readLink } from "../state/link";
  import type { Route } from "../state/route.svelte";
  import { t } from "../text/later";
  import Problem from "../ui/Problem.svelte";

  const { route, children }: { route: Route; children: Snippet<[LinkedGame]> } = $props();
  const reading = $derived(readLink(route.query, browser.rules));
</script>

{#if "linked" in reading}
  {@render children(reading.linked)}
{:else}
  <Problem title={t.link.cannotOpen} problem={t.paragraph([reading.problem, t.link.untouched])} />
{/if}
