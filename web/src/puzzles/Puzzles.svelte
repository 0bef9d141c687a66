<!-- One puzzle after another, on the board. -->
<script lang="ts">
  import type { Marks } from "../board/marks";
  import { browser } from "../browser";
  import { holeOf } from "../core/game";
  import GameScreen from "../game/GameScreen.svelte";
  import Offer from "../game/Offer.svelte";
  import Scores from "../game/Scores.svelte";
  import { live } from "../state/live";
  import { t } from "../text/later";
  import Tool from "../ui/Tool.svelte";
  import type { Attempt } from "./attempt.svelte";
  import { playersIn, puzzleCommentary, themeName } from "./commentary";
  import { MISTAKES } from "./mistakes";
  import { isDailyDone, type Practice } from "./practice.svelte";
  import { readProgress, solvedCount } from "./progress";
  import Themes from "./Themes.svelte";
  import ThisPuzzle from "./ThisPuzzle.svelte";

  const { practice, attempt }: { practice: Practice; attempt: Attempt } = $props();
  let dialog: "themes" | "thisPuzzle" | null = $state(null);

  const { puzzle, display, side } = $derived(attempt);
  const progress = $derived(live(() => readProgress(browser.persistence, practice.game)));
  const isDone = $derived(live(() => isDailyDone(browser.persistence, practice.game, practice.today)));
  const commentary = $derived(puzzleCommentary(attempt, solvedCount(progress)));
  const players = $derived(playersIn(attempt));
  const isChoosing = $derived(attempt.state === "choosing");
  const isWrong = $derived(attempt.state === "wrong");
  const isSolved = $derived(attempt.state === "solved");

  const note = $derived.by(() => {
    if (practice.isOnDaily) return isDone ? t.puzzles.dailyDone : t.puzzles.daily;
    if (practice.theme === MISTAKES) return t.puzzles.mistakes;
    return practice.theme ? t.puzzles.theme(themeName(practice.theme)) : "";
  });
  const marks: Marks = $derived.by(() => {
    const [right] = attempt.tries;
    if (!attempt.isHinted || !isChoosing || !right) return {};
    return {
      [holeOf(right.move)]: { kind: "good", isRinged: true, text: t.play.hint, description: t.play.hint },
    };
  });

  $effect(() => {
    const running = attempt;
    return () => running.stop();
  });

  function closeDialog(): void {
    dialog = null;
  }
</script>

<svelte:window onfocus={() => practice.noticeDate()} />
<svelte:document onvisibilitychange={() => practice.noticeDate()} />

<GameScreen
  title={t.pages.puzzles}
  purpose="exercise"
  lines={3}
  notes={[note]}
  {display}
  near={side}
  {players}
  {marks}
  {commentary}
  blockedReason={isChoosing ? null : commentary.prompt}
  onmove={(hole) => attempt.play(hole)}
>
  {#snippet header()}
    <Scores {display} near={side} {players} />
  {/snippet}
  {#snippet offer()}
    {#if practice.isOnDaily && isDone}
      <Offer
        text={t.puzzles.isDone}
        answers={[{ label: t.ending.share, run: () => (dialog = "thisPuzzle") }]}
      />
    {/if}
  {/snippet}
  {#snippet tools()}
    <Tool
      icon={isDone ? "check" : "day"}
      label={t.puzzles.today}
      description={isDone ? t.learn.done : undefined}
      onclick={() => practice.openDaily()}
    />
    <Tool icon="puzzles" label={t.puzzles.themes} onclick={() => (dialog = "themes")} />
    <Tool icon="list" label={t.analysis.more} onclick={() => (dialog = "thisPuzzle")} />
    <Tool
      icon="hint"
      label={t.play.hint}
      enabled={isChoosing || isWrong}
      onclick={() => attempt.takeHint()}
    />
    <Tool
      icon="undo"
      label={t.learn.again}
      enabled={isWrong}
      primary={isWrong}
      onclick={() => attempt.retry()}
    />
    <Tool icon="forward" label={t.learn.next} primary={isSolved} onclick={() => practice.openNext()} />
  {/snippet}
</GameScreen>

{#if dialog === "themes"}
  <Themes {practice} {progress} onclose={closeDialog} />
{:else if dialog === "thisPuzzle"}
  <ThisPuzzle
    {puzzle}
    game={practice.game}
    {side}
    isSolved={isSolved || (practice.isOnDaily && isDone)}
    wasTried={attempt.result !== null || puzzle.id in progress.results}
    onclose={closeDialog}
  />
{/if}
