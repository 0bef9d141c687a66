<!-- Chooses the computer's level. -->
<script lang="ts">
  import { t } from "../text/later";
  import Choice from "../ui/Choice.svelte";
  import { LEVELS } from "./play-link";

  let { level = $bindable() }: { level: number } = $props();
</script>

<Choice
  legend={t.setup.level(level)}
  options={LEVELS}
  label={String}
  value={level}
  onchange={(chosen) => (level = chosen)}
/>
