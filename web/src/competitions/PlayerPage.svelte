<!-- A competition for a player or an onlooker: what is next or how to enter, the pairings and the standings. -->
<script lang="ts">
  import { t } from "../text/later";
  import Page from "../ui/Page.svelte";
  import EnterForm from "./EnterForm.svelte";
  import type { Entry } from "./entries";
  import type { LiveCompetition } from "./live-competition.svelte";
  import NextCard from "./NextCard.svelte";
  import { nextGames } from "./next-games";
  import Pairings from "./Pairings.svelte";
  import Ranking from "./Ranking.svelte";
  import RoundChoice from "./RoundChoice.svelte";
  import Tabs from "./Tabs.svelte";
  import { entrantsOf, resultText } from "./view";

  interface Props {
    id: string;
    entry: Entry | null;
    source: LiveCompetition;
    /** A personal code that came in the address. */
    pass: string;
  }

  /** In milliseconds. */
  const BETWEEN_REFRESHES = 3000;

  const { id, entry, source, pass }: Props = $props();
  const { competition } = $derived(source);
  const held = $derived(entry?.players ?? []);
  const heldTokens = $derived(held.map(({ token }) => token).join());
  /** Someone who has no part in a competition that is over has come for its result. */
  const opensOnResult = $derived(held.length === 0 && competition?.over === true);
  let tab: "you" | "pairings" | "standings" = $derived(opensOnResult ? "standings" : "you");
  let wantsToEnter = $derived(pass !== "");
  const isEntering = $derived(held.length === 0 || wantsToEnter);
  const needsCompetition = $derived(isEntering || tab !== "you");
  const roundCount = $derived(competition?.rounds.length ?? 0);
  let round = $derived(roundCount);

  $effect(() => {
    if (needsCompetition) return source.start(BETWEEN_REFRESHES);
  });

  $effect(() => {
    if (heldTokens) queueMicrotask(() => nextGames.refresh());
  });
</script>

<Page title={competition?.terms.name ?? entry?.name ?? t.pages.events}>
  <Tabs
    labels={{ you: held.length > 0 ? t.competitions.next : t.competitions.enter, ...t.competitions.tabs }}
    bind:tab
  />
  {#if needsCompetition ? source.isLost : nextGames.isLost}
    <p class="problem" role="status">{t.competitions.lost}</p>
  {/if}
  {#if tab === "you"}
    {#each held as player (player.token)}
      <NextCard {id} {player} />
    {/each}
    {#if !isEntering && !entry?.isOver}
      <button type="button" onclick={() => (wantsToEnter = true)}>{t.competitions.sharePhone}</button>
    {:else if isEntering && competition}
      <EnterForm {competition} {pass} onentered={() => (wantsToEnter = false)} />
    {/if}
    {#if entry?.organiser}
      <a href="#/e/{id}/organise">{t.organiser.page}</a>
    {/if}
  {:else if !competition}
    <p role="status">{t.online.connection.connecting}</p>
  {:else if tab === "standings"}
    <Ranking {competition} own={held.map(({ player }) => player)} />
  {:else if round === 0}
    <p>{t.competitions.notBegun}</p>
  {:else}
    <RoundChoice {competition} bind:round />
    <Pairings matches={competition.rounds[round - 1] ?? []} entrants={entrantsOf(competition)}>
      {#snippet action(pairing)}
        {#if pairing.playing}
          <a href="#/watch/{pairing.games.at(-1)}">{t.competitions.watch}</a>
        {:else}
          {resultText(pairing)}
        {/if}
      {/snippet}
    </Pairings>
  {/if}
</Page>
