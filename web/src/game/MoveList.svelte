<!-- A game's numbered moves, under a link to its rules. -->
<script lang="ts">
  import type { GameView } from "../core/wire";
  import { t } from "../text";
  import { titleOf } from "./rule-sets";
  import { turnsOf } from "./turns";

  const { view }: { view: GameView } = $props();
</script>

<a href="#/rules/{view.game.rules}">{t.rules.of(titleOf(view.game.rules))}</a>
{#if view.game.moves}
  <ol aria-label={t.play.moves}>
    {#each turnsOf(view) as moves, index (index)}
      <li>{moves.join(" ")}</li>
    {/each}
  </ol>
{:else}
  <p class="faint">{t.play.noMoves}</p>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    margin: 0;
    padding: 0;
    font-weight: 700;
    word-spacing: 0.3em;
  }
  li {
    margin-left: 2.2rem;
  }
  li::marker {
    color: var(--faint);
    font-weight: 400;
  }
</style>
