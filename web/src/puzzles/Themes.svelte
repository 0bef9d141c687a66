<!-- The dialog that chooses puzzles: by game, by theme, or from the player's own mistakes. -->
<script lang="ts">
  import { browser } from "../browser";
  import AyoTabs from "../game/AyoTabs.svelte";
  import { t } from "../text/later";
  import Dialog from "../ui/Dialog.svelte";
  import { puzzleAddress } from "./address";
  import { themeName } from "./commentary";
  import { MISTAKES, waitingMistakes } from "./mistakes";
  import type { Practice } from "./practice.svelte";
  import type { Progress } from "./progress";
  import type { Puzzle } from "./puzzle";

  interface Props {
    practice: Practice;
    progress: Progress;
    onclose: () => void;
  }

  const { practice, progress, onclose }: Props = $props();
  const { game, puzzles } = $derived(practice);
  const themes = $derived([...new Set(puzzles.flatMap((puzzle) => puzzle.themes))].sort());
  const mistakeCount = $derived(waitingMistakes(game, browser).length);

  function tally(group: Puzzle[]): string {
    return t.puzzles.solvedOf(group.filter((puzzle) => progress.results[puzzle.id]).length, group.length);
  }
</script>

{#snippet choice(theme: string | null, label: string, details: string)}
  <li>
    <a class="button" aria-current={theme === practice.theme} href={puzzleAddress({ game, theme })}>
      {label} <span class="faint">{details}</span>
    </a>
  </li>
{/snippet}

<Dialog title={t.puzzles.choose} {onclose}>
  <AyoTabs current={game} addressOf={(chosen) => puzzleAddress({ game: chosen })} />
  {#if game === "twos-and-threes"}
    <p class="faint">{t.learn.servesOware}</p>
  {/if}
  <ul class="plain">
    {@render choice(null, t.puzzles.anyTheme, tally(puzzles))}
    {@render choice(MISTAKES, t.puzzles.mistakes, t.puzzles.waiting(mistakeCount))}
    {#each themes as theme (theme)}
      {@render choice(
        theme,
        t.puzzles.theme(themeName(theme)),
        tally(puzzles.filter((puzzle) => puzzle.themes.includes(theme))),
      )}
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    display: grid;
    gap: 0.35rem;
  }
  a {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-content: center;
    justify-content: space-between;
    padding: 0.2rem 0.7rem;
    text-align: start;
  }
  a[aria-current="true"] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
</style>
