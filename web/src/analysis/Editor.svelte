<script lang="ts">
  import { untrack } from "svelte";
  import { HOLES, letter, newGame, SIDES } from "../core/game";
  import { variants, view } from "../core/rules";
  import { messageOf } from "../core/wasm";
  import type { GameText, View } from "../core/wire";
  import RuleOptions from "../play/RuleOptions.svelte";
  import { t } from "../text";
  import Choice from "../ui/Choice.svelte";
  import Dialog from "../ui/Dialog.svelte";

  interface Props {
    from: View;
    onopen: (game: GameText) => void;
    onclose: () => void;
  }

  const { from, onopen, onclose }: Props = $props();
  let rules = $state(untrack(() => from.game.rules));
  /** As in a position's notation: twelve holes, two stores, and the side to move. */
  let parts: string[] = $state(untrack(() => from.position.split("-")));
  const DRAWN = [...HOLES.slice(6).reverse(), ...HOLES.slice(0, 6)];

  const checked: { game?: GameText; problem?: string } = $derived.by(() => {
    // A dash would part the notation in the wrong place, so it is shown as the minus that it is.
    const position = parts.map((part) => part.trim().replaceAll("-", "−") || "0").join("-");
    try {
      return { game: view(newGame(rules, position)).game };
    } catch (error) {
      return { problem: t.editor.invalid(t.fromLibrary(messageOf(error))) };
    }
  });
  const hasUurs = $derived(rules.startsWith("layli-goobalay"));
</script>

{#snippet field(at: number, label: string, name: string)}
  <label>
    <i>{label}</i>
    <input
      aria-label={name}
      inputmode={hasUurs ? "text" : "numeric"}
      autocomplete="off"
      bind:value={parts[at]}
      onfocus={(event) => event.currentTarget.select()}
    >
  </label>
{/snippet}

<Dialog title={t.editor.title} {onclose}>
  <label class="field">
    <span>{t.pages.rules}</span>
    <select value={rules.split(",")[0]} onchange={(event) => (rules = event.currentTarget.value)}>
      {#each variants() as { variant, title } (variant)}
        <option value={variant}>{t.fromLibrary(title)}</option>
      {/each}
    </select>
  </label>
  <div class="holes">
    {#each DRAWN as hole (hole)}
      {@render field(hole, letter(hole), t.editor.hole(letter(hole)))}
    {/each}
  </div>
  {#if hasUurs}
    <p class="faint">{t.editor.uurs}</p>
  {/if}
  <div class="stores">
    {#each SIDES as side, at (side)}
      {@render field(12 + at, t.editor.store(t.sides[side]), t.editor.store(t.sides[side]))}
    {/each}
  </div>
  <Choice
    legend={t.editor.turn}
    options={["S", "N"]}
    label={(it) => t.sides[it === "S" ? "south" : "north"]}
    value={parts[14] ?? "S"}
    onchange={(it) => (parts[14] = it)}
  />
  <div class="row">
    <button type="button" onclick={() => (parts = view(newGame(rules)).position.split("-"))}>
      {t.editor.start}
    </button>
    <button type="button" onclick={() => parts.fill("0", 0, 14)}>{t.editor.clear}</button>
  </div>
  <details>
    <summary>{t.rules.options}</summary>
    <div class="stack"><RuleOptions {rules} onchange={(next) => (rules = next)} /></div>
  </details>
  {#snippet footer()}
    <p class="problem" role="alert">{checked.problem}</p>
    <button
      class={{ primary: checked.game }}
      type="button"
      aria-disabled={!checked.game}
      onclick={() => checked.game && onopen(checked.game)}
    >
      {t.play.analyse}
    </button>
  {/snippet}
</Dialog>

<style>
  .holes,
  .stores {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.25rem;
    text-align: center;
  }
  .stores {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  i {
    font: italic 700 1rem var(--serif);
  }
  input {
    width: 100%;
    padding-inline: 0;
    border-radius: 1.3rem;
    font-weight: 700;
    text-align: center;
  }
</style>
