<!-- A study's moves, variations and comments. Each move is a button that goes to it. -->
<script lang="ts">
  import { t } from "../text/later";
  import type { Study } from "./study.svelte";
  import { tokensOf } from "./tokens";

  const { study }: { study: Study } = $props();
  const tokens = $derived(tokensOf(study.record.nodes));
</script>

<section aria-label={t.thisGame.moves}>
  {#each tokens as token, position (position)}
    {#if token.kind === "move"}
      {const isCurrent = $derived(token.index === study.cursor)}
      <button
        class={{ variation: token.isInVariation }}
        type="button"
        aria-current={isCurrent}
        tabindex={isCurrent ? 0 : -1}
        onclick={() => study.goTo(token.index)}
      >
        <span class="faint">{token.number}.</span>
        {token.text}
      </button>
    {:else}
      <bdi class={token.kind}>{token.text}</bdi>
    {/if}
  {:else}
    <span class="faint">{t.analysis.noMoves}</span>
  {/each}
</section>

<style>
  button {
    gap: 0.2em;
    min-width: 1.7rem;
    min-height: 1.8rem;
    padding: 0 0.3rem;
    border: 0;
    border-radius: 0.4rem;
    background: none;
  }
  .variation {
    font-weight: 400;
  }
  button[aria-current="true"] {
    background: var(--accent);
    color: var(--on-accent);
  }
  button[aria-current="true"] span {
    color: inherit;
  }
  .comment {
    padding: 0 0.3rem;
    color: var(--good);
    white-space: pre-wrap;
  }
</style>
