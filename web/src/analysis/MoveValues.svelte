<!-- Each move with its value and its principal variation, and how far the engine has got. -->
<script lang="ts">
  import MoreProof from "../proving/MoreProof.svelte";
  import { t } from "../text/later";
  import { outlookText } from "./commentary";
  import type { Evaluation } from "./evaluation.svelte";

  interface Props {
    evaluation: Evaluation;
    onplay: (hole: number) => void;
  }

  const MOST_PLIES_SHOWN = 8;

  const { evaluation, onplay }: Props = $props();
</script>

<ul class="plain" aria-label={t.analysis.lines}>
  {#each evaluation.moves as move, rank (rank)}
    {const [first, ...replies] = $derived([...move.line.slice(0, MOST_PLIES_SHOWN)])}
    <li>
      <button type="button" onclick={() => onplay(move.hole)}>
        <b class={{ exact: move.exact }}>{t.value.signed(move.value, move.exact)}</b>
        <span class="line"><b>{first}</b> {replies.join(" ")}</span>
        <span class="faint">{outlookText(move)}</span>
      </button>
    </li>
  {/each}
</ul>
<p class="faint state">
  {#if evaluation.error}
    <span class="problem">{evaluation.error}</span>
  {:else if evaluation.isExact}
    {t.analysis.allExact}
  {:else}
    {t.analysis.depth(evaluation.depth, evaluation.isThinking)}
  {/if}
  {#if !evaluation.isThinking && !evaluation.isExact}
    <button type="button" onclick={() => evaluation.deepen()}>{t.analysis.deeper}</button>
  {/if}
</p>
{#if !evaluation.isThinking && !evaluation.isExact && !evaluation.error}
  <MoreProof rules={evaluation.rules} onready={() => evaluation.deepen()} />
{/if}

<style>
  li button {
    width: 100%;
    min-height: 1.8rem;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 400;
    white-space: nowrap;
  }
  li button > b {
    flex: 0 0 3.1rem;
    border: 1px dashed var(--faint);
    border-radius: 1rem;
    font-size: 0.9rem;
    font-weight: 400;
  }
  li button > .exact {
    border: 1px solid var(--ink);
    border-radius: 0.25rem;
    background: var(--ink);
    color: var(--card);
    font-weight: 700;
  }
  .line {
    flex: 1 0 1.8em;
    text-align: start;
  }
  li span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .state {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    min-height: 2rem;
  }
  .state button {
    flex: none;
    min-height: 2rem;
  }
  /* The panel is too narrow here for both, and the value says the same as the words. */
  @media (orientation: landscape) and (max-width: 800px) {
    li .faint {
      display: none;
    }
  }
</style>
