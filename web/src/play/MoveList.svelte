<script lang="ts">
  import { opensTurn } from "../core/game";
  import { explain } from "../core/rules";
  import type { View } from "../core/wire";
  import { t } from "../text";

  const { view }: { view: View } = $props();

  const turns = $derived.by(() => {
    const list: string[][] = [];
    for (const [ply, move] of [...view.game.moves].entries()) {
      if (opensTurn(move, view.game.moves[ply - 1])) list.push([]);
      list.at(-1)?.push(view.captures[ply] ? `${move}+${view.captures[ply]}` : move);
    }
    return list;
  });
</script>

<a href="#/rules/{view.game.rules}">{t.rules.of(t.fromLibrary(explain(view.game.rules).title))}</a>
{#if turns.length}
  <ol aria-label={t.play.moves}>
    {#each turns as moves, at (at)}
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
