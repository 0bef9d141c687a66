<!-- Chooses a rule set. The three games called ayò are shown moving, and the rest are a step further in. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { variants } from "../core/rules";
  import { AYO_GAMES, isAyoGame } from "../game/ayo-games";
  import { AYO_CAPTURES } from "../game/examples";
  import { withOwnOptions } from "../game/own-rules";
  import RuleOptions from "../game/RuleOptions.svelte";
  import { titleOf, variantOf } from "../game/rule-sets";
  import { messageText, t } from "../text/later";
  import MovingPicture from "./MovingPicture.svelte";

  let { rules = $bindable() }: { rules: string } = $props();
  const name = $props.id();
  const chosenVariant = $derived(variantOf(rules));
  const otherVariants = variants().filter(({ variant }) => !isAyoGame(variant));
  const startsOpen = untrack(() => !isAyoGame(chosenVariant));
  /** Each game keeps its own options while another is looked at. */
  const rulesByVariant: Record<string, string> = $state(untrack(() => ({ [chosenVariant]: rules })));

  function rulesOf(variant: string): string {
    return rulesByVariant[variant] ?? withOwnOptions(variant);
  }

  function choose(variant: string): void {
    rules = rulesOf(variant);
  }

  function chooseOptions(chosen: string): void {
    rulesByVariant[chosenVariant] = chosen;
    rules = chosen;
  }
</script>

{#snippet options(variant: string)}
  {#if variant === chosenVariant}
    <details class="options">
      <summary>{t.setup.optionsOf(titleOf(variant))}</summary>
      <div class="stack"><RuleOptions {rules} onchange={chooseOptions} /></div>
    </details>
  {/if}
{/snippet}

<fieldset>
  <legend>{t.welcome.question}</legend>
  <div class="list">
    {#each AYO_GAMES as variant (variant)}
      <div class={["card", { chosen: variant === chosenVariant }]}>
        <label class="pictured">
          <input type="radio" {name} checked={variant === chosenVariant} onchange={() => choose(variant)}>
          <span
            ><b>{t.welcome.captures[variant]}</b> <span class="faint">{titleOf(rulesOf(variant))}</span></span
          >
          <MovingPicture game={AYO_CAPTURES[variant]} />
        </label>
        {@render options(variant)}
      </div>
    {/each}
  </div>
  <details open={startsOpen}>
    <summary>{t.setup.more}</summary>
    <div class="list">
      {#each otherVariants as { variant, summary } (variant)}
        <div class={["card", { chosen: variant === chosenVariant }]}>
          <label>
            <input type="radio" {name} checked={variant === chosenVariant} onchange={() => choose(variant)}>
            <span><b>{titleOf(rulesOf(variant))}</b> <span class="faint">{messageText(summary)}</span></span>
          </label>
          {@render options(variant)}
        </div>
      {/each}
    </div>
  </details>
</fieldset>

<style>
  .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  .card {
    padding: 0;
  }
  .chosen {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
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
    grid-template-columns: auto minmax(min-content, 1fr) minmax(0, 1.8fr);
    overflow-wrap: normal;
  }
  input {
    margin: 0;
  }
  b {
    display: block;
    font-size: 0.92rem;
  }
  .options {
    padding: 0 0.55rem;
    font-size: 0.92rem;
  }
  .options .stack {
    padding-bottom: 0.55rem;
  }
</style>
