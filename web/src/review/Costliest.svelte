<!-- The moves that cost most, and how far the review has got. -->
<script lang="ts">
  import { letter, sideOf } from "../core/game";
  import MoreProof from "../proving/MoreProof.svelte";
  import { t } from "../text/later";
  import type { Players } from "../text/player";
  import { costliestMoves } from "./costliest";
  import type { Reviewer } from "./reviewer.svelte";

  interface Props {
    reviewer: Reviewer;
    players: Players;
    /** The move that the board is about to play. */
    ply: number;
    onchoose: (ply: number) => void;
  }

  const { reviewer, players, ply, onchoose }: Props = $props();
  const moves = $derived(costliestMoves(reviewer.judgements, players));
  const isAllProved = $derived(reviewer.provedCount === reviewer.judgements.length);
  const status = $derived.by(() => {
    const isEmpty = reviewer.state === "stopped" && !reviewer.hasJudgedAny;
    return reviewer.error ?? (isEmpty ? t.review.nothingJudged : t.review.states[reviewer.state]);
  });
</script>

<h2>{t.review.costliest}</h2>
{#if moves.length > 0}
  <ol class="plain" aria-label={t.review.costliest}>
    {#each moves as { ply: costlyPly, judgement: { played, loss, exact } } (costlyPly)}
      <li>
        <button type="button" aria-current={costlyPly === ply} onclick={() => onchoose(costlyPly)}>
          {t.review.cost(
            costlyPly + 1,
            players[sideOf(played.hole)],
            letter(played.hole),
            Math.round(loss),
            exact,
          )}
        </button>
      </li>
    {/each}
  </ol>
{:else if reviewer.state === "done"}
  <p>{t.review.noMistakes(isAllProved)}</p>
{/if}
<div class="row state">
  <span class={{ problem: reviewer.error }} role="status">{status}</span>
  {#if reviewer.state === "running"}
    <progress value={reviewer.progress} aria-label={t.review.states.running}></progress>
    <button type="button" onclick={() => reviewer.stop()}>{t.review.cancel}</button>
  {/if}
</div>
{#if reviewer.state === "done" && isAllProved}
  <p class="faint">{t.review.allProved}</p>
{:else if reviewer.state === "done"}
  <p class="faint">{t.review.someProved(reviewer.provedCount, reviewer.judgements.length)}</p>
  <MoreProof rules={reviewer.rules} onready={() => reviewer.lookAgain()} />
{/if}

<style>
  h2 {
    font-size: 1.2rem;
  }
  ol {
    display: grid;
    gap: 0.25rem;
  }
  li button {
    justify-content: start;
    width: 100%;
    min-height: 2.4rem;
    padding: 0.25rem 0.6rem;
    text-align: start;
    overflow-wrap: anywhere;
  }
  li button[aria-current="true"] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent) inset;
  }
  .state {
    min-height: 2rem;
    color: var(--faint);
  }
  .state button {
    min-height: 2rem;
  }
  progress {
    flex: 1;
    width: 2rem;
    accent-color: var(--accent);
  }
</style>
