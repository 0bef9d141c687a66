<!-- The page at `#/puzzles`, or at `#/puzzles/daily` to start with the puzzle of the day. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Marks } from "../board/marks";
  import { browser } from "../browser";
  import { holeOf, newGame } from "../core/game";
  import GameScreen from "../game/GameScreen.svelte";
  import Scores from "../game/Scores.svelte";
  import { linkTo } from "../state/link";
  import { navigate, type Route } from "../state/route.svelte";
  import { t } from "../text";
  import Tool from "../ui/Tool.svelte";
  import { Attempt } from "./attempt.svelte";
  import { dailyPuzzle, nextPuzzle, PUZZLES, type Puzzle } from "./collection";
  import { playersIn, puzzleCommentary } from "./commentary";
  import { PuzzleProgress } from "./progress";

  const { route }: { route: Route } = $props();
  const storedProgress = new PuzzleProgress(browser.persistence);
  const daily = dailyPuzzle(PUZZLES, new Date());
  const startsWithDaily = untrack(() => route.parts[0] === "daily");
  const firstPuzzle = startsWithDaily ? daily : nextPuzzle(PUZZLES, storedProgress.read());
  let attempt = $state.raw(new Attempt(firstPuzzle, browser));

  const { puzzle, display, side, best, progress } = $derived(attempt);
  const { prompt, story } = $derived(puzzleCommentary(attempt, daily));
  const players = $derived(playersIn(attempt));
  const isChoosing = $derived(attempt.state === "choosing");
  const isWrong = $derived(attempt.state === "wrong");
  const marks: Marks = $derived.by(() => {
    if (!attempt.isHinted || !isChoosing || !best) return {};
    return {
      [holeOf(best.move)]: { kind: "good", isRinged: true, text: t.play.hint, description: t.play.hint },
    };
  });

  $effect(() => {
    const running = attempt;
    return () => running.stop();
  });

  function start(chosen: Puzzle): void {
    attempt = new Attempt(chosen, browser);
  }

  function retryOrHint(): void {
    if (isWrong) attempt.retry();
    else attempt.takeHint();
  }

  function analyse(): void {
    navigate(linkTo("analysis", { game: newGame(puzzle.rules, puzzle.position), near: side }));
  }
</script>

<GameScreen
  title={t.pages.puzzles}
  {display}
  near={side}
  {players}
  {marks}
  {prompt}
  {story}
  hidesResult
  blockedReason={isChoosing ? null : prompt}
  onmove={(hole) => attempt.play(hole)}
>
  {#snippet header()}
    <Scores {display} near={side} {players}>
      {#snippet detail(shownSide)}
        {shownSide === side ? t.puzzles.rating(Math.round(progress.rating)) : ""}
      {/snippet}
    </Scores>
  {/snippet}
  {#snippet tools()}
    <Tool icon="day" label={t.puzzles.daily} onclick={() => start(daily)} />
    <!-- Analysis would give the answer away, so it waits for a result. -->
    <Tool
      icon="graph"
      label={t.play.analyse}
      enabled={puzzle.position in progress.results}
      onclick={analyse}
    />
    <Tool
      icon={isWrong ? "undo" : "hint"}
      label={isWrong ? t.learn.again : t.play.hint}
      primary={isWrong}
      enabled={isWrong || isChoosing}
      onclick={retryOrHint}
    />
    <Tool
      icon="forward"
      label={t.learn.next}
      primary={attempt.state === "solved"}
      onclick={() => start(nextPuzzle(PUZZLES, storedProgress.read(), puzzle))}
    />
  {/snippet}
</GameScreen>
