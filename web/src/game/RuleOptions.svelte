<!-- A question for each option of a rule set. Answering makes the name of another rule set. -->
<script lang="ts">
  import { explain } from "../core/rules";
  import { messageText, t } from "../text/later";
  import Choice from "../ui/Choice.svelte";

  const { rules, onchange }: { rules: string; onchange: (rules: string) => void } = $props();
  /** The number of seeds is the choice that fewest make, so it comes last. */
  const options = $derived(
    explain(rules).options.sort(
      (first, second) => Number(first.name === "seeds") - Number(second.name === "seeds"),
    ),
  );
</script>

{#each options as option (option.name)}
  {const rulesByValue = $derived(new Map(option.choices))}
  {const words = $derived(t.setup.options[option.name])}
  <Choice
    legend={words?.question ?? messageText(option.about)}
    options={[...rulesByValue.keys()]}
    label={(value) => words?.answers[value] ?? value}
    value={option.value ?? undefined}
    onchange={(value) => onchange(rulesByValue.get(value) ?? rules)}
  />
{/each}
