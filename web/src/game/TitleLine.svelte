<!-- The line above a board: which game it is, and the speed of sowing. -->
<script lang="ts">
  import { SPEEDS, type Speed } from "../board/pacing";
  import { changeSettings } from "../state/settings.svelte";
  import { t } from "../text";
  import { titleOf } from "./rule-sets";

  const { rules, note, speed }: { rules: string; note?: string; speed: Speed } = $props();
</script>

<div>
  <p>
    <a href="#/rules/{rules}">{titleOf(rules)}</a>
    {#if note}
      <span>{note}</span>
    {/if}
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
    font-size: 0.85rem;
    line-height: 1.15;
  }
  a {
    margin-right: 0.3rem;
    color: var(--ink);
    font: italic 700 1.05rem / 1.05 var(--serif);
    text-decoration: none;
  }
  span {
    display: inline-block;
    color: var(--faint);
  }
  select {
    flex: none;
    min-height: 1.75rem;
    padding: 0 0.2rem;
    border-color: var(--line);
  }
</style>
