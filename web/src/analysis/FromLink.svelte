<script lang="ts">
  import type { Snippet } from "svelte";
  import { messageOf } from "../core/wasm";
  import { type Linked, readLink } from "../state/link";
  import type { Route } from "../state/route.svelte";
  import { t } from "../text";
  import Page from "../ui/Page.svelte";

  const { route, children }: { route: Route; children: Snippet<[Linked]> } = $props();
  const linked: Linked | string = $derived.by(() => {
    try {
      return readLink(route.query);
    } catch (error) {
      return messageOf(error);
    }
  });
</script>

{#if typeof linked === "string"}
  <Page title={t.link.cannotOpen}>
    <p class="problem" role="alert">{linked}</p>
    <p>{t.link.untouched}</p>
    <div class="row">
      <a class="button" href="#/play">{t.pages.play}</a>
      <a class="button" href="#/analysis">{t.pages.analysis}</a>
    </div>
  </Page>
{:else}
  {@render children(linked)}
{/if}
