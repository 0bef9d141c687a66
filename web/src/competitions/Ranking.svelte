<!-- A page's view of who is ahead: a knockout's bracket, and the standings. -->
<script lang="ts">
  import type { CompetitionView } from "../generated/server";
  import { t } from "../text/later";
  import AllStandings from "./AllStandings.svelte";
  import Bracket from "./Bracket.svelte";
  import { bracketOf } from "./bracket";

  const { competition, own }: { competition: CompetitionView; own?: number[] } = $props();
</script>

{#if competition.terms.format === "knockout" && competition.rounds.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it -->
  <section tabindex="0" aria-label={t.competitions.bracket}>
    <Bracket {competition} columns={bracketOf(competition)} />
  </section>
{/if}
<AllStandings {competition} {own} />

<style>
  section {
    max-height: 70vh;
    font-size: 0.85rem;
    overflow: auto;
  }
</style>
