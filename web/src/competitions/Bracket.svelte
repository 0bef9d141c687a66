<!-- A knockout's bracket, or a part of it. It takes its size from the text around it. -->
<script lang="ts">
  import type { CompetitionView } from "../generated/server";
  import { t } from "../text/later";
  import PlayerName from "../ui/PlayerName.svelte";
  import { type BracketSlot, winnerOf } from "./bracket";
  import { entrantsOf, roundTitle } from "./view";

  interface Props {
    competition: CompetitionView;
    columns: BracketSlot[][];
    /** The number of the first column's round, from 1. */
    firstRound?: number;
  }

  const { competition, columns, firstRound = 1 }: Props = $props();
  const entrants = $derived(entrantsOf(competition));
  const thirdPlace = $derived(
    competition.rounds[competition.planned_rounds - 1]?.find((pairing) => pairing.third_place),
  );
</script>

{#snippet match({ players, pairing }: BracketSlot)}
  <div class="match">
    {#each players as player, line (line)}
      {const place = $derived(pairing?.players.indexOf(player) ?? -1)}
      {const hasScore = $derived(pairing?.players[1] && (pairing.points || pairing.scores.length > 0))}
      <p class={{ won: player !== null && player === winnerOf(pairing) }}>
        {#if player !== null}
          <bdi><PlayerName name={entrants.get(player)?.label ?? ""} /></bdi>
          <span>{hasScore ? pairing?.wins[place] : ""}</span>
        {:else if pairing}
          <span class="bye">{t.competitions.bye}</span>
        {/if}
      </p>
    {/each}
  </div>
{/snippet}

<div class="bracket">
  {#each columns as column, index (index)}
    <section>
      <h3>{roundTitle(firstRound + index, competition)}</h3>
      <ol class="plain">
        {#each column as slot, place (place)}
          <li>{@render match(slot)}</li>
        {/each}
      </ol>
      {#if thirdPlace && firstRound + index === competition.planned_rounds}
        <div class="third">
          <h3>{t.competitions.thirdPlace}</h3>
          {@render match({ players: thirdPlace.players, pairing: thirdPlace })}
        </div>
      {/if}
    </section>
  {/each}
</div>

<style>
  .bracket {
    display: grid;
    grid-auto-columns: minmax(9.5em, 18em);
    grid-auto-flow: column;
    gap: 1.2em;
    width: fit-content;
    height: 100%;
    margin: 0 auto;
  }
  section {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
  }
  h3 {
    color: var(--faint);
    font-size: 0.9em;
  }
  ol {
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: minmax(0, 1fr);
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    padding: 0.12em 0;
  }
  /* The lines that join two matches to the next. */
  section:not(:last-child) li::after {
    content: "";
    position: absolute;
    inset: 50% -0.6em 0 100%;
    border: solid var(--faint);
    border-width: 1px 1px 0 0;
  }
  section:not(:last-child) li:nth-child(even)::after {
    inset-block: 0 50%;
    border-width: 0 1px 1px 0;
  }
  section:not(:first-child) li::before {
    content: "";
    position: absolute;
    inset: 50% 100% auto -0.6em;
    border-top: 1px solid var(--faint);
  }
  .match {
    border: 1px solid var(--line);
    border-radius: 0.4em;
    background: var(--card);
    break-inside: avoid;
  }
  p {
    display: flex;
    gap: 0.4em;
    justify-content: space-between;
    height: 1.35em;
    padding: 0 0.4em;
    line-height: 1.35;
    white-space: nowrap;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .won {
    color: var(--accent);
    font-weight: 700;
  }
  .bye {
    color: var(--faint);
  }
  .third {
    padding-top: 0.5em;
  }
</style>
