<!-- What each player gave up, where the result turned, and each move's loss. -->
<script lang="ts">
  import { SIDES } from "../core/game";
  import type { Judgement } from "../core/wire";
  import { t } from "../text/later";
  import type { Players } from "../text/player";
  import { isSureLoss } from "./costliest";
  import { isPlayedMoveProved } from "./proved";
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
    if (!judgement) return "";
    if (judgement.loss >= SMALLEST_LOSS_SHOWN) return t.value.signed(-judgement.loss, judgement.exact);
    // A move that is not proved keeps its mark, so that it can be found.
    return isPlayedMoveProved(judgement) ? "" : t.value.signed(0, false);
  }
</script>

<ul class="plain">
  {#each SIDES as side (side)}
    {const { seeds, exact } = $derived(totalLoss[side])}
    <li>{t.review.total(players[side], Math.round(seeds), exact)}</li>
  {/each}
</ul>
{#if turningPoint !== null && isSureLoss(reviewer.judgements[turningPoint])}
  <button type="button" onclick={() => onchoose(turningPoint)}>
    {t.review.turned(turningPoint + 1, moves.charAt(turningPoint), isTurningPointExact)}
  </button>
{:else if reviewer.state === "done"}
  <p>{t.review.neverTurned(isTurningPointExact && turningPoint === null)}</p>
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
<p class="faint">{t.review.marks}</p>

<style>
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
