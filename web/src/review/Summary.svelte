<!-- How far a review has got, what each player gave up, where the result turned, and each move's loss. -->
<script lang="ts">
  import { SIDES } from "../core/game";
  import type { Judgement } from "../core/wire";
  import { t } from "../text";
  import type { Players } from "../text/player";
  import type { Reviewer } from "./reviewer.svelte";

  interface Props {
    reviewer: Reviewer;
    moves: string;
    players: Players;
    /** The move that the board is about to play. */
    ply: number;
    onchoose: (ply: number) => void;
  }

  /** In seeds. A smaller loss is within the error of an estimate. */
  const SMALLEST_LOSS_SHOWN = 0.5;

  const { reviewer, moves, players, ply, onchoose }: Props = $props();
  const { totalLoss, turningPoint, isTurningPointExact } = $derived(reviewer.summary);

  function lossText(judgement: Judgement | undefined): string {
    if (!judgement || judgement.loss < SMALLEST_LOSS_SHOWN) return "";
    return t.value.signed(-judgement.loss, judgement.exact);
  }
</script>

<div class="row state">
  <span class={{ problem: reviewer.error }} role="status"
    >{reviewer.error ?? t.review.states[reviewer.state]}</span
  >
  {#if reviewer.state === "running"}
    <progress value={reviewer.progress} aria-label={t.review.states.running}></progress>
    <button type="button" onclick={() => reviewer.stop()}>{t.review.cancel}</button>
  {/if}
</div>
<ul class="plain">
  {#each SIDES as side (side)}
    {const { seeds, exact } = $derived(totalLoss[side])}
    <li>{t.review.total(players[side], Math.round(seeds), exact)}</li>
  {/each}
</ul>
{#if turningPoint !== null}
  <button type="button" onclick={() => onchoose(turningPoint)}>
    {t.review.turned(turningPoint + 1, moves.charAt(turningPoint), isTurningPointExact)}
  </button>
{:else if reviewer.state === "done"}
  <p>{t.review.neverTurned(isTurningPointExact)}</p>
{/if}
<ol class="plain" aria-label={t.review.losses}>
  {#each reviewer.judgements as judgement, judgedPly (judgedPly)}
    {const severity = $derived(judgement?.severity)}
    <li>
      <button
        type="button"
        class={severity}
        aria-current={judgedPly === ply}
        tabindex={judgedPly === ply || severity ? 0 : -1}
        onclick={() => onchoose(judgedPly)}
      >
        <span class="number">{judgedPly + 1}.</span>
        {moves[judgedPly]}{judgement?.mark}
        <span class="loss">{lossText(judgement)}</span>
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
