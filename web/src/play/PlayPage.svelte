<!-- The home page: the latest game, or at `#/play/ID` that one. A first visit gets the welcome. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { browser } from "../browser";
  import { chooseOwnRules, ownRules } from "../game/own-rules";
  import type { Route } from "../state/route.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text";
  import Problem from "../ui/Problem.svelte";
  import Play from "./Play.svelte";
  import { FIRST_SETUP, newSavedGame, type SavedGame, SavedGames } from "./saved";
  import Welcome from "./Welcome.svelte";

  const { route }: { route: Route } = $props();
  const id = untrack(() => route.parts[0]);
  const games = new SavedGames(browser);
  let opened: SavedGame | null = $state.raw(id ? games.item(id).read() : usualGame());

  /** Null on a first visit. */
  function usualGame(): SavedGame | null {
    const latest = games.latest();
    if (latest || settings.rules === null) return latest;
    return newSavedGame({ ...FIRST_SETUP, rules: ownRules() });
  }

  function startFirstGame(rules: string): void {
    chooseOwnRules(rules);
    opened = games.begin(newSavedGame({ ...FIRST_SETUP, rules }));
  }
</script>

{#if opened}
  <Play {opened} />
{:else if id}
  <Problem title={t.pages.play} problem={t.play.noSuchGame} instead="games" />
{:else}
  <Welcome onchoose={startFirstGame} />
{/if}
