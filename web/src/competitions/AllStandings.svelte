<!-- The whole standings, how ties are broken, and the teams' totals. -->
<script lang="ts">
  import type { CompetitionView } from "../generated/server";
  import { t } from "../text/later";
  import Standings from "./Standings.svelte";
  import { teamTotals } from "./view";

  const { competition, own }: { competition: CompetitionView; own?: number[] } = $props();
  const teams = $derived(teamTotals(competition));
  const { columns, points } = $derived(t.competitions);
</script>

<Standings {competition} lines={competition.standings} {own} />
<p class="faint">{t.competitions.tieBreaks[competition.terms.format]}</p>
{#if teams.length > 1}
  <h2>{t.competitions.teams}</h2>
  <table class="figures">
    <thead>
      <tr>
        <th scope="col" class="name">{t.competitions.team}</th>
        <th scope="col">{columns.players}</th>
        <th scope="col">{columns.points}</th>
      </tr>
    </thead>
    <tbody>
      {#each teams as total (total.team)}
        <tr>
          <td class="name"><bdi>{total.team}</bdi></td>
          <td>{total.players}</td>
          <td class="lead">{points(total.points)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
