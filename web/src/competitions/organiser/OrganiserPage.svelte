<!-- The organiser's page: the next step, and tabs for matches, players, standings and the rest. -->
<script lang="ts">
  import { t } from "../../text/later";
  import Page from "../../ui/Page.svelte";
  import Ranking from "../Ranking.svelte";
  import Tabs from "../Tabs.svelte";
  import MatchesTab from "./MatchesTab.svelte";
  import MoreTab from "./MoreTab.svelte";
  import NextStep from "./NextStep.svelte";
  import OnTheDay from "./OnTheDay.svelte";
  import PlayersTab from "./PlayersTab.svelte";
  import type { OrganiserProps } from "./props";

  type Tab = keyof typeof t.organiser.tabs;

  const { competition, organiser, token, isLost }: OrganiserProps & { token: string; isLost: boolean } =
    $props();
  const roundCount = $derived(competition.rounds.length);
  // Each new round brings its matches to the front.
  let tab: Tab = $derived(roundCount > 0 ? "matches" : "players");
</script>

<Page title={competition.terms.name}>
  <NextStep {competition} {organiser} {isLost} />
  <Tabs labels={t.organiser.tabs} bind:tab />
  {#if tab === "matches"}
    <MatchesTab {competition} {organiser} />
  {:else if tab === "players"}
    <PlayersTab {competition} {organiser} />
  {:else if tab === "standings"}
    <Ranking {competition} />
  {:else if tab === "more"}
    <MoreTab {competition} {organiser} {token} />
  {:else}
    <OnTheDay />
  {/if}
</Page>
