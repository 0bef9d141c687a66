<!-- A game's moves, as records write them: `B+6` is a move from B that captured six. -->
<script lang="ts">
  import type { GameView } from "../core/wire";
  import { t } from "../text/later";
  import { titleOf } from "./rule-sets";

  const { view }: { view: GameView } = $props();
</script>

<a href="#/rules/{view.game.rules}">{t.rules.of(titleOf(view.game.rules))}</a>
{#if view.game.moves}
  <ol aria-label={t.thisGame.moves}>
    {#each view.captures as seeds, ply (ply)}
      <li>{view.game.moves[ply]}{seeds > 0 ? `+${seeds}` : ""}</li>
    {/each}
  </ol>
{:else}
  <p class="faint">{t.thisGame.noMoves}</p>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.8rem, 1fr));
    margin: 0;
    padding: 0;
    font-weight: 700;
  }
  li {
    margin-left: 2.2rem;
    white-space: nowrap;
  }
  li::marker {
    color: var(--faint);
    font-weight: 400;
  }
</style>
