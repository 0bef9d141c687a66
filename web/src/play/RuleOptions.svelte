<script lang="ts">
  import { explain } from "../core/rules";
  import { t } from "../text";
  import Choice from "../ui/Choice.svelte";

  const { rules, onchange }: { rules: string; onchange: (rules: string) => void } = $props();
</script>

{#each explain(rules).options as { name, about, choices } (name)}
  <Choice
    legend={t.setup.options[name] ?? t.fromLibrary(about)}
    options={choices.map((_, at) => at)}
    label={(at) => t.setup.optionValue(choices[at]?.[0] ?? "")}
    value={choices.findIndex(([, made]) => made === rules)}
    onchange={(at) => onchange(choices[at]?.[1] ?? rules)}
  />
{/each}
