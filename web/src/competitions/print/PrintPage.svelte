<!-- A page to print: pairings, score sheets, standings, personal codes, or how to join. -->
<script lang="ts">
  import type { CompetitionView } from "../../generated/server";
  import { t } from "../../text/later";
  import Problem from "../../ui/Problem.svelte";
  import AllStandings from "../AllStandings.svelte";
  import type { OrganiserClient } from "../api";
  import JoinPoster from "../JoinPoster.svelte";
  import Pairings from "../Pairings.svelte";
  import RoundChoice from "../RoundChoice.svelte";
  import { termsText } from "../terms-text";
  import { entrantsOf, progressText, roundTitle } from "../view";
  import BoardsByName from "./BoardsByName.svelte";
  import CodeSlips from "./CodeSlips.svelte";
  import ScoreSheet from "./ScoreSheet.svelte";
  import "./print.css";

  interface Props {
    competition: CompetitionView;
    organiser: OrganiserClient | null;
    what: string;
  }

  const { competition, organiser, what }: Props = $props();
  const title = $derived(Object.entries(t.printing.titles).find(([key]) => key === what)?.[1]);
  const entrants = $derived(entrantsOf(competition));
  const roundCount = $derived(competition.rounds.length);
  let round = $derived(roundCount);
  const matches = $derived(competition.rounds[round - 1] ?? []);
  const isOfRound = $derived(what === "pairings" || what === "sheets");
</script>

<svelte:head><title>{t.app.titled(`${title ?? ""} · ${competition.terms.name}`, 0)}</title></svelte:head>

{#if !title}
  <Problem title={competition.terms.name} problem={t.app.noSuchPage} instead="events" />
{:else}
  <div class="desk">
    <div class="row on-screen">
      <a class="button" href="#/e/{competition.id}{organiser ? "/organise" : ""}">{t.printing.back}</a>
      {#if isOfRound && round > 0}
        <RoundChoice {competition} bind:round />
      {/if}
      <button type="button" class="primary" onclick={() => print()}>{t.printing.print}</button>
    </div>
    <div class="paper">
      <h1 class={{ "on-screen": what === "sheets" || what === "codes" }}>
        <bdi>{competition.terms.name}</bdi>
      </h1>
      {#if isOfRound && round === 0}
        <p>{t.competitions.notBegun}</p>
      {:else if what === "pairings"}
        <h2>{roundTitle(round, competition)}</h2>
        <Pairings {matches} {entrants} />
        <BoardsByName {matches} {entrants} />
      {:else if what === "sheets"}
        {#each matches.filter(({ board }) => board !== null) as pairing (pairing.board)}
          <ScoreSheet {competition} {round} {pairing} {entrants} />
        {/each}
      {:else if what === "standings"}
        <h2>{progressText(competition)}</h2>
        <p class="faint">{termsText(competition.terms)}</p>
        <AllStandings {competition} />
      {:else if what === "poster"}
        <div class="poster"><JoinPoster {competition} /></div>
        <p>{termsText(competition.terms)}</p>
      {:else if organiser}
        <CodeSlips {competition} {organiser} />
      {:else}
        <p class="problem">{t.organiser.notOrganiser}</p>
      {/if}
    </div>
  </div>
{/if}

<style>
  h1 {
    font: 700 1.5rem / 1.3 var(--sans);
  }
  .poster {
    margin: 2rem 0;
    font-size: min(2rem, 6vw);
  }
</style>
