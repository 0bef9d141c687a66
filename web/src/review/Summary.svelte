<script lang="ts">
  import { type BySide, SIDES } from "../core/game";
  import { t } from "../text";
  import type { Reviewer } from "./reviewer.svelte";

  interface Props {
    reviewer: Reviewer;
    moves: string;
    names: BySide<string>;
    /** The move that the board is about to play. */
    ply: number;
    onchoose: (ply: number) => void;
  }

  const { reviewer, moves, names, ply, onchoose }: Props = $props();
  const turn = $derived(reviewer.turningPoint);
  const MARKS = { slip: "?!", mistake: "?", blunder: "??" };
</script>

<div class="row state">
  <span class={{ problem: reviewer.trouble }} role="status"
    >{reviewer.trouble || t.review.states[reviewer.state]}</span
  >
  {#if reviewer.state === "running"}
    <progress value={reviewer.progress} aria-label={t.review.states.running}></progress>
    <button type="button" onclick={() => reviewer.stop()}>{t.review.cancel}</button>
  {/if}
</div>
<ul class="plain">
  {#each SIDES as side (side)}
    {const { seeds, exact } = $derived(reviewer.totalLoss(side))}
    <li>{t.review.total(names[side], Math.round(seeds), exact)}</li>
  {/each}
</ul>
{#if turn >= 0}
  <button type="button" onclick={() => onchoose(turn)}>
    {t.review.turned(turn + 1, moves.charAt(turn), reviewer.isTurningPointExact)}
  </button>
{:else if reviewer.state === "done"}
  <p>{t.review.neverTurned(reviewer.isTurningPointExact)}</p>
{/if}
<ol class="plain" aria-label={t.review.losses}>
  {#each reviewer.judgements as it, at (at)}
    {const loss = $derived(it && it.loss >= 0.5 ? it.loss.toFixed(it.exact ? 0 : 1) : "")}
    <li>
      <button
        type="button"
        class={it?.severity}
        aria-current={at === ply}
        tabindex={at === ply || it?.severity ? 0 : -1}
        onclick={() => onchoose(at)}
      >
        <span class="number">{at + 1}.</span>
        {moves[at]}{it?.severity ? MARKS[it.severity] : ""}
        <span class="loss">{loss && `−${loss}`}</span>
      </button>
    </li>
  {/each}
</ol>

<style>
  .state {
    flex-wrap: nowrap;
    color: var(--faint);
  }
  .state > span {
    flex: 0 0 auto;
    max-width: 100%;
  }
  progress {
    flex: 1;
    min-width: 0;
    accent-color: var(--accent);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr));
  }
  li button {
    justify-content: start;
    width: 100%;
    min-height: 1.9rem;
    padding: 0 0.4rem;
    border-color: transparent;
    border-radius: 0.4rem;
    background: none;
  }
  .state button {
    min-height: 2rem;
  }
  .number,
  .loss {
    font-size: 0.85rem;
    font-weight: 400;
  }
  .number {
    min-width: 1.4rem;
    text-align: end;
  }
  .blunder,
  .mistake {
    color: var(--bad);
  }
  li button[aria-current="true"] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent) inset;
  }
</style>
