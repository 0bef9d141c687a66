<!-- The line above a board: which game it is, and the speed of sowing. -->
<script lang="ts">
  import { SPEEDS, type Speed } from "../board/pacing";
  import { changeSettings } from "../state/settings.svelte";
  import { t } from "../text";
  import { optionTags, titleOf, variantOf } from "./rule-sets";

  const { rules, notes = [], speed }: { rules: string; notes?: string[]; speed: Speed } = $props();
</script>

<div>
  <p>
    <a href="#/rules/{rules}">{titleOf(variantOf(rules))}</a>
    <span>{t.ruleSet.details([...optionTags(rules), ...notes])}</span>
  </p>
  <select
    aria-label={t.speed.label}
    value={speed}
    onchange={(event) => changeSettings({ speed: event.currentTarget.value as Speed })}
  >
    {#each SPEEDS as option (option)}
      <option value={option}>{t.speed.names[option]}</option>
    {/each}
  </select>
</div>

<style>
  div {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    padding-left: 0.3rem;
    font-size: min(0.85rem, 4.4vmin);
    line-height: 1.1;
  }
  a {
    margin-right: 0.3rem;
    color: var(--ink);
    font: italic 700 1.25em / 1 var(--serif);
    text-decoration: none;
  }
  span {
    color: var(--faint);
  }
  select {
    flex: none;
    min-height: 2.1em;
    padding: 0 0.2rem;
    border-color: var(--line);
  }
</style>
