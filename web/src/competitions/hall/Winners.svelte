<!-- The first few places, at the end. -->
<script lang="ts">
  import type { Standing } from "../../generated/server";
  import { t } from "../../text/later";
  import type { Entrants } from "../view";

  const { lines, entrants }: { lines: Standing[]; entrants: Entrants } = $props();
</script>

<ol class="plain">
  {#each lines as { player, place } (player)}
    {const entrant = $derived(entrants.get(player))}
    <li class={{ first: place === 1 }}>
      <b>{t.competitions.ordinal(place)}</b>
      <bdi>{entrant?.label}</bdi>
      <small><bdi>{entrant?.team}</bdi></small>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.5em;
    align-content: center;
    height: 100%;
    font-size: 1.3em;
    line-height: 1.15;
    text-align: center;
  }
  .first {
    color: var(--accent);
    font-size: 1.6em;
    font-weight: 700;
  }
  small {
    display: block;
    color: var(--faint);
    font-size: 0.55em;
  }
</style>
