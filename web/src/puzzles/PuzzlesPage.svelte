<!-- The page at `#/puzzles`. It opens on the puzzle of its address, or else on today's until that is done. -->
<script lang="ts" module>
  import type { PuzzleRequest } from "./address";

  // These outlast the page, but not the tab.
  /** The ids of the puzzles that have been opened, oldest first. */
  const seen: string[] = [];
  /** The puzzle that was left unsolved, as for Analysis, with the day and the player's own game then. */
  let leftOpen: { request: PuzzleRequest; day: string; ownGame: string } | null = null;
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import { browser } from "../browser";
  import { nearestAyoGame } from "../game/ayo-games";
  import { ownRules } from "../game/own-rules";
  import { variantOf } from "../game/rule-sets";
  import { dayOf } from "../state/days";
  import { loadPart } from "../state/load-part";
  import { type Route, rewriteAddress } from "../state/route.svelte";
  import { t } from "../text/later";
  import Page from "../ui/Page.svelte";
  import Problem from "../ui/Problem.svelte";
  import { puzzleAddress, readPuzzleAddress } from "./address";
  import { loadPuzzles } from "./collection";
  import { MISTAKES } from "./mistakes";
  import Puzzles from "./Puzzles.svelte";
  import { isDailyDone, Practice } from "./practice.svelte";

  const { route }: { route: Route } = $props();
  const ownGame = nearestAyoGame(variantOf(ownRules()));
  const addressed = untrack(() => readPuzzleAddress(route, ownGame));
  const asked = addressed ?? usualRequest();
  let practice: Practice | null = $state.raw(null);

  function usualRequest(): PuzzleRequest {
    const today = dayOf(new Date());
    if (leftOpen?.day === today && leftOpen.ownGame === ownGame) return leftOpen.request;
    return { game: ownGame, isDaily: !isDailyDone(browser.persistence, ownGame, today) };
  }

  async function begin(request: PuzzleRequest): Promise<void> {
    const puzzles = await loadPart(loadPuzzles(request.game));
    if (!puzzles) return;
    practice = new Practice(request, puzzles, seen, browser);
    // The one that was left open may have been a mistake from a game that is now deleted.
    if (!addressed && !practice.attempt) practice.openDaily();
  }

  if (!("problem" in asked)) begin(asked);

  $effect(() => {
    if (!practice) return;
    const { attempt, request } = practice;
    // The daily needs no remembering, and its game may no longer be the player's own.
    const isWorthResuming = attempt !== null && attempt.state !== "solved" && !request.isDaily;
    leftOpen = isWorthResuming ? { request, day: practice.today, ownGame } : null;
    if (attempt) rewriteAddress(puzzleAddress(request));
  });
</script>

{#if "problem" in asked}
  <Problem title={t.link.cannotOpen} problem={asked.problem} instead="puzzles" />
{:else if practice?.attempt}
  <Puzzles {practice} attempt={practice.attempt} />
{:else if practice?.theme === MISTAKES}
  <Page title={t.puzzles.mistakes}>
    <p>{t.puzzles.noMistakes}</p>
    <a class="button primary" href="#/puzzles">{t.pages.puzzles}</a>
  </Page>
{:else if practice}
  <Problem title={t.pages.puzzles} problem={t.puzzles.unknown} instead="puzzles" />
{/if}
