<script lang="ts">
  import { signed } from "../board/marks";
  import { outlook } from "../board/story";
  import type { Side } from "../core/wire";
  import { t } from "../text";
  import type { Evaluation } from "./evaluation.svelte";

  interface Props {
    evaluation: Evaluation;
    turn: Side;
    onplay: (hole: number) => void;
  }

  const { evaluation, turn, onplay }: Props = $props();
</script>

<ul class="plain" aria-label={t.analysis.lines}>
  {#each evaluation.moves as { hole, value, exact, line }, at (at)}
    <li>
      <button type="button" onclick={() => onplay(hole)}>
        <b class={{ exact }}>{signed(value, exact)}</b>
        <span class="line"><b>{line[0]}</b> {[...line.slice(1, 8)].join(" ")}</span>
        <span class="faint">{outlook(value, exact, turn, t.sides)}</span>
      </button>
    </li>
  {/each}
</ul>
<p class="faint state">
  {#if evaluation.trouble}
    <span class="problem">{evaluation.trouble}</span>
  {:else if evaluation.usesServer}
    {t.analysis.fromServer}
  {:else if evaluation.isExact}
    {t.analysis.allExact}
  {:else}
    {t.analysis.depth(evaluation.depth, evaluation.isThinking)}
  {/if}
  {#if !evaluation.isThinking && !evaluation.isExact}
    <button type="button" onclick={() => evaluation.deepen()}>{t.analysis.deeper}</button>
  {/if}
</p>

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
    flex: 1;
    overflow: hidden;
    text-align: start;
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
</style>
