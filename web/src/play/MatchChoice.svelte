<!-- Chooses between a single game and a match. -->
<script lang="ts">
  import { t } from "../text/later";
  import Choice from "../ui/Choice.svelte";

  const MATCH_LENGTHS = [1, 3, 7, 9];

  let { games = $bindable() }: { games: number } = $props();
</script>

<Choice
  legend={t.setup.match(games)}
  options={MATCH_LENGTHS}
  label={String}
  value={games}
  onchange={(chosen) => (games = chosen)}
/>
