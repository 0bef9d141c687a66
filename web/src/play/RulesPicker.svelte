<!-- Chooses a rule set. The three games called ayò are shown moving, and the rest are a step further in. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { variants } from "../core/rules";
  import { AYO_CAPTURES } from "../game/examples";
  import RuleOptions from "../game/RuleOptions.svelte";
  import { titleOf, variantOf } from "../game/rule-sets";
  import { messageText, t } from "../text";
  import MovingPicture from "./MovingPicture.svelte";

  let { rules = $bindable() }: { rules: string } = $props();
  const name = $props.id();
  const chosenVariant = $derived(variantOf(rules));
  const otherVariants = variants().filter(({ variant }) => !(variant in AYO_CAPTURES));
  const startsOpen = untrack(() => !(rules in AYO_CAPTURES));
</script>

<fieldset>
  <legend>{t.setup.whichAyo}</legend>
  <div class="list">
    {#each Object.entries(AYO_CAPTURES) as [variant, game] (variant)}
      <label class="card pictured">
        <input type="radio" {name} checked={variant === chosenVariant} onchange={() => (rules = variant)}>
        <span>
          <b>{t.setup.captures[variant as keyof typeof AYO_CAPTURES]}</b>
          <span class="faint">{titleOf(variant)}</span>
        </span>
        <MovingPicture {game} />
      </label>
    {/each}
  </div>
  <details open={startsOpen}>
    <summary>{t.setup.more}</summary>
    <div class="list">
      {#each otherVariants as { variant, summary } (variant)}
        <label class="card">
          <input type="radio" {name} checked={variant === chosenVariant} onchange={() => (rules = variant)}>
          <span><b>{titleOf(variant)}</b> <span class="faint">{messageText(summary)}</span></span>
        </label>
      {/each}
      <RuleOptions {rules} onchange={(chosen) => (rules = chosen)} />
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
