<script lang="ts">
  import { untrack } from "svelte";
  import { explain, variants } from "../core/rules";
  import { CAPTURES } from "../learn/examples";
  import { t } from "../text";
  import Picture from "./Picture.svelte";
  import RuleOptions from "./RuleOptions.svelte";

  let { rules = $bindable() }: { rules: string } = $props();
  const name = $props.id();
  const chosen = $derived(explain(rules));
  const others = variants().filter((it) => !(it.variant in CAPTURES));
  const startsOpen = untrack(() => !(rules in CAPTURES));
</script>

<fieldset>
  <legend>{t.setup.whichAyo}</legend>
  <div class="list">
    {#each Object.entries(CAPTURES) as [variant, game] (variant)}
      <label class="card pictured">
        <input type="radio" {name} checked={chosen.variant === variant} onchange={() => (rules = variant)}>
        <span>
          <b>{t.setup.captures[variant as keyof typeof CAPTURES]}</b>
          <span class="faint">{t.fromLibrary(explain(variant).title)}</span>
        </span>
        <Picture {game} />
      </label>
    {/each}
  </div>
  <details open={startsOpen}>
    <summary>{t.setup.more}</summary>
    <div class="list">
      {#each others as { variant, title, summary } (variant)}
        <label class="card">
          <input type="radio" {name} checked={chosen.variant === variant} onchange={() => (rules = variant)}>
          <span><b>{t.fromLibrary(title)}</b> <span class="faint">{t.fromLibrary(summary)}</span></span>
        </label>
      {/each}
      <RuleOptions {rules} onchange={(next) => (rules = next)} />
    </div>
  </details>
</fieldset>

<style>
  .list {
    display: grid;
    gap: 0.4rem;
  }
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.5rem;
    align-items: center;
    padding: 0.45rem 0.55rem;
    line-height: 1.15;
    cursor: pointer;
  }
  .pictured {
    grid-template-columns: auto minmax(0, 1fr) 58%;
    overflow-wrap: normal;
  }
  label:has(:checked) {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  input {
    margin: 0;
  }
  b {
    display: block;
    font-size: 0.92rem;
  }
</style>
