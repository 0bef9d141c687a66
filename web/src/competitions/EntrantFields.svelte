<!-- A player's name and team. The teams that have entered are suggested, so that each is spelt one way. -->
<script lang="ts">
  import type { CompetitionView } from "../generated/server";
  import { t } from "../text/later";
  import { teamTotals } from "./view";

  interface Props {
    competition: CompetitionView;
    nameLabel: string;
    name: string;
    team: string;
  }

  let { competition, nameLabel, name = $bindable(), team = $bindable() }: Props = $props();
  const listId = $props.id();
</script>

<label class="field">
  <span>{nameLabel}</span>
  <input required maxlength="64" autocomplete="off" bind:value={name}>
</label>
<label class="field">
  <span>{t.competitions.optionalTeam}</span>
  <input maxlength="64" autocomplete="off" list={listId} bind:value={team}>
</label>
<datalist id={listId}>
  {#each teamTotals(competition) as total (total.team)}
    <option value={total.team}></option>
  {/each}
</datalist>
