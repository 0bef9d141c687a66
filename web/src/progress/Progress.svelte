<!-- The page at `#/progress`, or at `#/progress/GAME`: how the player is doing at one game, and their days. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { browser } from "../browser";
  import { AYO_GAMES, nearestAyoGame } from "../game/ayo-games";
  import { ownRules, withOwnOptions } from "../game/own-rules";
  import { titleOf, variantOf } from "../game/rule-sets";
  import { SavedGames } from "../play/saved";
  import { puzzleAddress } from "../puzzles/address";
  import { MISTAKES, waitingMistakes } from "../puzzles/mistakes";
  import { readProgress, solvedCount } from "../puzzles/progress";
  import { live } from "../state/live";
  import type { Route } from "../state/route.svelte";
  import { t } from "../text/later";
  import Page from "../ui/Page.svelte";
  import DaysPlayed from "./DaysPlayed.svelte";
  import GivenAway from "./GivenAway.svelte";
  import Ladder from "./Ladder.svelte";
  import { countedGames } from "./ladder";

  const { route }: { route: Route } = $props();
  const stored = new SavedGames(browser);
  const ownVariant = variantOf(ownRules(stored.latest()?.game.rules));

  const allGames = $derived(live(() => stored.played()));
  const counted = $derived(countedGames(allGames, browser.rules));
  const variants = $derived([
    ...new Set([ownVariant, ...AYO_GAMES, ...counted.map(({ saved }) => variantOf(saved.game.rules))]),
  ]);
  const variant = untrack(() => variants.find((played) => played === route.parts[0]) ?? ownVariant);
  const games = $derived(counted.filter(({ saved }) => variantOf(saved.game.rules) === variant));

  const puzzleGame = nearestAyoGame(variant);
  const puzzles = $derived(live(() => readProgress(browser.persistence, puzzleGame)));
  const mistakeCount = $derived(live(() => waitingMistakes(puzzleGame, browser).length));
</script>

<Page title={t.pages.progress}>
  <nav class="tabs" aria-label={t.progress.whichGame}>
    {#each variants as played (played)}
      <a class="button" aria-current={played === variant} href="#/progress/{played}">{titleOf(played)}</a>
    {/each}
  </nav>
  <Ladder {games} rules={withOwnOptions(variant)} />
  <GivenAway games={games.map(({ saved }) => saved)} />
  <h2>{t.pages.puzzles}</h2>
  <p>{t.progress.puzzles(titleOf(puzzleGame), solvedCount(puzzles), Math.round(puzzles.rating))}</p>
  {#if mistakeCount > 0}
    <a class="button" href={puzzleAddress({ game: puzzleGame, theme: MISTAKES })}>
      {t.puzzles.mistakes} <span class="faint">{t.puzzles.waiting(mistakeCount)}</span>
    </a>
  {/if}
  <DaysPlayed games={allGames} />
  <a href="#/games">{t.pages.games}</a>
</Page>
