<script lang="ts">
  import { t } from "../text";
  import type { Study } from "./study.svelte";
  import { tokensOf } from "./tree";

  const { study }: { study: Study } = $props();
  const tokens = $derived(tokensOf(study.sheet.nodes));
</script>

<section aria-label={t.play.moves}>
  {#each tokens as token, place (place)}
    {#if token.kind === "move"}
      {const isHere = $derived(token.at === study.at)}
      <button
        class={{ side: token.depth }}
        type="button"
        aria-current={isHere}
        tabindex={isHere ? 0 : -1}
        onclick={() => study.goTo(token.at)}
      >
        {token.number}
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
    min-width: 1.7rem;
    min-height: 1.8rem;
    padding: 0 0.3rem;
    border: 0;
    border-radius: 0.4rem;
    background: none;
  }
  .side {
    font-weight: 400;
  }
  button[aria-current="true"] {
    background: var(--accent);
    color: var(--on-accent);
  }
  .comment {
    padding: 0 0.3rem;
    color: var(--good);
  }
</style>
