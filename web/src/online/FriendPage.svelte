<!-- The page at `#/friend`: open challenges, and a new invitation. Its address may give a position. -->
<script lang="ts">
  import { browser } from "../browser";
  import { serverInfo } from "../core/server";
  import { readLink } from "../state/link";
  import type { Route } from "../state/route.svelte";
  import { t } from "../text/later";
  import Page from "../ui/Page.svelte";
  import Problem from "../ui/Problem.svelte";
  import Challenges from "./Challenges.svelte";
  import NeedsServer from "./NeedsServer.svelte";
  import NewOnlineGame from "./NewOnlineGame.svelte";

  const { route }: { route: Route } = $props();
  const reading = $derived(route.query.toString() ? readLink(route.query, browser.rules) : null);
</script>

{#if reading && "problem" in reading}
  <Problem title={t.pages.friend} problem={reading.problem} instead="friend" />
{:else}
  <NeedsServer>
    {#await serverInfo() then { challenges = false }}
      <Page title={t.online.title}>
        {#if challenges && !reading}
          <Challenges />
        {/if}
        <NewOnlineGame from={reading && browser.rules.view(reading.linked.game)} canList={challenges} />
      </Page>
    {/await}
  </NeedsServer>
{/if}
