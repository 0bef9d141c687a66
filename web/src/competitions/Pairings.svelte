<!-- A round's matches, by board. It takes its size from the text around it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { PairingView } from "../generated/server";
  import { t } from "../text/later";
  import PlayerName from "../ui/PlayerName.svelte";
  import { type Entrants, playersOf, resultText } from "./view";

  interface Props {
    matches: PairingView[];
    entrants: Entrants;
    /** Without them, each match keeps to one line. */
    showsDetails?: boolean;
    /** What can be done with a match. */
    action?: Snippet<[PairingView]>;
  }

  const { matches, entrants, showsDetails = true, action }: Props = $props();
</script>

{#snippet player(pairing: PairingView, place: 0 | 1)}
  {const entrant = $derived(playersOf(pairing, entrants)[place])}
  <td class={["name", { won: pairing.points?.[place] === 1 && pairing.board }]}>
    {#if entrant}
      <bdi><PlayerName name={entrant.label} /></bdi>
      {#if showsDetails && pairing.absent[place]}
        <small class="problem">{t.competitions.absent}</small>
      {:else if showsDetails && entrant.team}
        <small><bdi>{entrant.team}</bdi></small>
      {/if}
    {:else}
      <span class="bye">{t.competitions.bye}</span>
    {/if}
  </td>
{/snippet}

<table class="figures">
  <thead>
    <tr>
      <th scope="col">{t.competitions.board}</th>
      <th scope="col" class="name">{t.competitions.movesFirst}</th>
      <th scope="col" class="name">{t.competitions.opponent}</th>
      <th scope="col">{t.competitions.result}</th>
    </tr>
  </thead>
  <tbody>
    {#each matches as pairing (pairing.players[0])}
      <tr>
        <td class="lead">
          {pairing.board}
          {#if pairing.third_place}
            <small>{t.competitions.thirdPlace}</small>
          {/if}
        </td>
        {@render player(pairing, 0)}
        {@render player(pairing, 1)}
        <td>
          {#if action && pairing.board}
            {@render action(pairing)}
          {:else}
            {resultText(pairing)}
          {/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .won {
    color: var(--accent);
    font-weight: 700;
  }
  .bye {
    color: var(--faint);
  }
  td.name {
    width: 50%;
  }
</style>
