<!-- Chooses one of the rounds that have begun. -->
<script lang="ts">
  import type { CompetitionView } from "../generated/server";
  import { t } from "../text/later";
  import { roundTitle } from "./view";

  /** `round` is from 1. */
  let { competition, round = $bindable() }: { competition: CompetitionView; round: number } = $props();
</script>

<select aria-label={t.competitions.whichRound} bind:value={round}>
  {#each competition.rounds as _, index (index)}
    <option value={index + 1}>{roundTitle(index + 1, competition)}</option>
  {/each}
</select>
