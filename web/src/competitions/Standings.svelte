<!-- Lines of the standings, with the figures that break ties. It takes its size from the text around it. -->
<script lang="ts">
  import type { CompetitionView, Standing } from "../generated/server";
  import { t } from "../text/later";
  import PlayerName from "../ui/PlayerName.svelte";
  import { entrantsOf } from "./view";

  interface Props {
    competition: CompetitionView;
    lines: Standing[];
    /** These players' lines stand out. */
    own?: number[];
  }

  const { competition, lines, own = [] }: Props = $props();
  const entrants = $derived(entrantsOf(competition));
  const isSwiss = $derived(competition.terms.format === "swiss");
  const hasHeadToHead = $derived(competition.standings.some((line) => line.head_to_head !== null));
  const { points, columns } = $derived(t.competitions);
</script>

<table class="figures">
  <thead>
    <tr>
      <th scope="col">{columns.place}</th>
      <th scope="col" class="name">{columns.player}</th>
      <th scope="col">{columns.points}</th>
      {#if isSwiss}
        <th scope="col">{columns.opponents}</th>
      {/if}
      {#if hasHeadToHead}
        <th scope="col">{columns.headToHead}</th>
      {/if}
      <th scope="col">{columns.margin}</th>
    </tr>
  </thead>
  <tbody>
    {#each lines as line (line.player)}
      {const entrant = $derived(entrants.get(line.player))}
      <tr class={{ own: own.includes(line.player) }}>
        <td class="lead">{line.place}</td>
        <td class="name">
          <bdi><PlayerName name={entrant?.label ?? ""} /></bdi>
          <small
            ><bdi
              >{t.ruleSet.details([
                entrant?.team ?? "",
                entrant?.withdrawn ? t.competitions.withdrawn : "",
              ])}</bdi
            ></small
          >
        </td>
        <td class="lead">{points(line.points)}</td>
        {#if isSwiss}
          <td>{points(line.opponents_points ?? 0)}</td>
        {/if}
        {#if hasHeadToHead}
          <td>{line.head_to_head === null ? "" : points(line.head_to_head)}</td>
        {/if}
        <td>{t.competitions.margin(line.margin)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  td.name {
    width: 100%;
  }
  .own {
    background: var(--card);
    box-shadow: 3px 0 var(--accent) inset;
    font-weight: 700;
  }
</style>
