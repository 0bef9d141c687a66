<!-- Each player's board, in alphabetical order. In a large round, that is how people find theirs. -->
<script lang="ts">
  import type { PairingView } from "../../generated/server";
  import { t } from "../../text/later";
  import { type Entrants, playersOf } from "../view";

  /** With no more boards than this, a name is found at a glance. */
  const FEW_BOARDS = 10;

  const { matches, entrants }: { matches: PairingView[]; entrants: Entrants } = $props();
  const lines = $derived.by(() => {
    const all = matches.flatMap((pairing) =>
      playersOf(pairing, entrants).map((entrant) => ({ ...entrant, board: pairing.board })),
    );
    return all.sort((first, second) => first.label.localeCompare(second.label));
  });
</script>

{#if matches.length > FEW_BOARDS}
  <h2>{t.printing.findYourBoard}</h2>
  <ul class="plain">
    {#each lines as { player, label, board } (player)}
      <li><bdi>{label}</bdi> <b>{board ?? t.competitions.bye}</b></li>
    {/each}
  </ul>
{/if}

<style>
  h2 {
    break-before: page;
  }
  ul {
    columns: 13rem;
    column-gap: 2rem;
  }
  li {
    display: flex;
    gap: 0.5rem;
    justify-content: space-between;
    border-bottom: 1px solid var(--line);
    break-inside: avoid;
  }
  b {
    white-space: nowrap;
  }
</style>
