<!-- Hands its children the game in the address, or else says why that cannot be read. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { browser } from "../browser";
  import { type LinkedGame, readLink } from "../state/link";
  import type { Route } from "../state/route.svelte";
  import { t } from "../text";
  import Page from "../ui/Page.svelte";

  const { route, children }: { route: Route; children: Snippet<[LinkedGame]> } = $props();
  const reading = $derived(readLink(route.query, browser.rules));
</script>

{#if "linked" in reading}
  {@render children(reading.linked)}
{:else}
  <Page title={t.link.cannotOpen}>
    <p class="problem" role="alert">{reading.problem}</p>
    <p>{t.link.untouched}</p>
    <div class="row">
      <a class="button" href="#/play">{t.pages.play}</a>
      <a class="button" href="#/analysis">{t.pages.analysis}</a>
    </div>
  </Page>
{/if}
