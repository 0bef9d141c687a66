<!-- The dialog that sets up a position. -->
<script module lang="ts">
  import type { PositionForm } from "./position-form";

  /** What was typed when the dialog was last closed, and the game's position that it began from. */
  let draft: { from: string; rules: string; form: PositionForm } | null = null;
</script>

<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { rowOf, STORE } from "../board/places";
  import { letter, newGame, SIDES } from "../core/game";
  import { explain, variants, view } from "../core/rules";
  import type { GameText, GameView } from "../core/wire";
  import { withOwnOptions } from "../game/own-rules";
  import RuleOptions from "../game/RuleOptions.svelte";
  import { titleOf, variantOf } from "../game/rule-sets";
  import { copyOf } from "../platform/copy";
  import PlayFromHere from "../play/PlayFromHere.svelte";
  import { errorText, t } from "../text/later";
  import Choice from "../ui/Choice.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { formOf, isCount, positionOf } from "./position-form";

  interface Props {
    initial: GameView;
    onopen: (game: GameText) => void;
    onclose: () => void;
  }

  /** As South sees the board. */
  const HOLES_AS_DRAWN = [...rowOf("north").reverse(), ...rowOf("south")];

  const { initial, onopen, onclose }: Props = $props();
  const { game: shownGame, position } = untrack(() => initial);
  const from = `${shownGame.rules} ${position}`;
  const resumed = draft?.from === from ? draft : null;
  let rules = $state(resumed?.rules ?? shownGame.rules);
  let form = $state(resumed?.form ?? formOf(position));
  onDestroy(() => {
    draft = { from, rules, form: copyOf(form) };
  });
  let isOfferingGame = $state(false);
  const hasUurs = $derived(explain(rules).hasUurs);

  const { game, problem }: { game?: GameText; problem?: string } = $derived.by(() => {
    const mistyped = form.bowls.find((typed) => !isCount(typed));
    if (mistyped !== undefined) return { problem: t.editor.notACount(mistyped) };
    try {
      return { game: view(newGame(rules, positionOf(form))).game };
    } catch (error) {
      return { problem: t.editor.invalid(errorText(error)) };
    }
  });

  function resetToStart(): void {
    form = formOf(view(newGame(rules)).position);
  }

  function openIfValid(): void {
    if (game) onopen(game);
  }
</script>

{#snippet field(place: number, label: string, spokenLabel: string)}
  <label>
    <i>{label}</i>
    <input
      aria-label={spokenLabel}
      inputmode={hasUurs ? "text" : "numeric"}
      aria-invalid={!isCount(form.bowls[place] ?? "")}
      autocomplete="off"
      bind:value={form.bowls[place]}
      onfocus={(event) => event.currentTarget.select()}
    >
  </label>
{/snippet}

<Dialog title={t.editor.title} {onclose}>
  <label class="field">
    <span>{t.pages.rules}</span>
    <select
      value={variantOf(rules)}
      onchange={(event) => (rules = withOwnOptions(event.currentTarget.value))}
    >
      {#each variants() as { variant } (variant)}
        <option value={variant}>
          {titleOf(variant === variantOf(rules) ? rules : withOwnOptions(variant))}
        </option>
      {/each}
    </select>
  </label>
  <div class="holes">
    {#each HOLES_AS_DRAWN as hole (hole)}
      {@render field(hole, letter(hole), t.editor.hole(letter(hole)))}
    {/each}
  </div>
  {#if hasUurs}
    <p class="faint">{t.editor.uurs}</p>
  {/if}
  <div class="stores">
    {#each SIDES as side (side)}
      {@render field(STORE[side], t.editor.store(side), t.editor.store(side))}
    {/each}
  </div>
  <Choice
    legend={t.editor.turn}
    options={SIDES}
    label={(side) => t.player({ kind: "side", side })}
    value={form.turn}
    onchange={(side) => (form.turn = side)}
  />
  <div class="row">
    <button type="button" onclick={resetToStart}>{t.editor.start}</button>
    <button type="button" onclick={() => form.bowls.fill("0")}>{t.editor.clear}</button>
  </div>
  <details>
    <summary>{t.rules.options}</summary>
    <div class="stack"><RuleOptions {rules} onchange={(chosen) => (rules = chosen)} /></div>
  </details>
  {#snippet footer()}
    <p class="problem" role="alert">{problem}</p>
    <div class="tiles">
      <button class={{ primary: game }} type="button" aria-disabled={!game} onclick={openIfValid}>
        {t.thisGame.analyse}
      </button>
      <button type="button" aria-disabled={!game} onclick={() => (isOfferingGame = game !== undefined)}>
        {t.setup.fromHere}
      </button>
    </div>
  {/snippet}
</Dialog>

{#if isOfferingGame && game}
  <PlayFromHere view={view(game)} onclose={() => (isOfferingGame = false)} />
{/if}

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
  input[aria-invalid="true"] {
    border-color: var(--bad);
    color: var(--bad);
  }
</style>
