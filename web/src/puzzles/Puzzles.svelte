<script lang="ts">
  import { untrack } from "svelte";
  import type { Marks } from "../board/marks";
  import { moveStory, outlook } from "../board/story";
  import { bySide, holeOf, newGame } from "../core/game";
  import { linkTo } from "../state/link";
  import { go, type Route } from "../state/route.svelte";
  import { t } from "../text";
  import Scores from "../ui/Scores.svelte";
  import Table from "../ui/Table.svelte";
  import Tool from "../ui/Tool.svelte";
  import { Attempt } from "./attempt.svelte";
  import { dailyPuzzle, nextPuzzle, type Puzzle } from "./collection";

  const { route }: { route: Route } = $props();
  const daily = dailyPuzzle();
  let attempt = $state.raw(new Attempt(untrack(() => route.parts[0]) === "daily" ? daily : nextPuzzle()));
  const { puzzle, scene, side, tried, best, progress } = $derived(attempt);
  const stage = $derived(attempt.state);
  const names = $derived(bySide((it) => (it === side ? t.you : t.sides[it])));
  const marks: Marks = $derived(
    attempt.isHinted && best && stage === "choosing"
      ? { [holeOf(best.move)]: { kind: "good", ring: true, text: t.play.hint, words: t.play.hint } }
      : {},
  );

  const [prompt, story]: [string, string] = $derived.by(() => {
    const result = tried ? outlook(tried.value, true, side, names) : "";
    if (stage === "wrong" && tried)
      return [t.puzzles.wrong(tried.move), t.puzzles.refuted(tried.line.join(" "), result)];
    if (stage === "solved")
      return [
        tried === best ? t.puzzles.solved : t.puzzles.justAsGood,
        t.puzzles.outcome(result, puzzle.themes),
      ];
    if (attempt.step || stage === "answering")
      return [
        stage === "choosing" ? t.puzzles.goOn : t.puzzles.right,
        moveStory(scene.view, scene.steps, names),
      ];
    const solved = Object.values(progress.results).filter(Boolean).length;
    return [t.puzzles.goals[puzzle.goal], t.puzzles.about(puzzle === daily, puzzle.difficulty, solved)];
  });

  function begin(next: Puzzle): void {
    attempt = new Attempt(next);
  }

  $effect(() => {
    const current = attempt;
    return () => current.stop();
  });
</script>

<Table
  title={t.pages.puzzles}
  {scene}
  near={side}
  {names}
  {marks}
  {prompt}
  {story}
  waiting={stage === "choosing" ? null : prompt}
  onmove={(hole) => attempt.play(hole)}
>
  {#snippet top()}
    <Scores {scene} near={side} {names}>
      {#snippet detail(whose)}
        {whose === side ? t.puzzles.rating(Math.round(progress.rating)) : ""}
      {/snippet}
    </Scores>
  {/snippet}
  {#snippet tools()}
    <Tool icon="day" label={t.puzzles.daily} onclick={() => begin(daily)} />
    <Tool
      icon="graph"
      label={t.play.analyse}
      enabled={puzzle.position in progress.results}
      onclick={() => go(linkTo("analysis", { game: newGame(puzzle.rules, puzzle.position), near: side }))}
    />
    <Tool
      icon={stage === "wrong" ? "undo" : "hint"}
      label={stage === "wrong" ? t.learn.again : t.play.hint}
      primary={stage === "wrong"}
      enabled={stage === "wrong" || stage === "choosing"}
      onclick={() => (stage === "wrong" ? attempt.retry() : attempt.hint())}
    />
    <Tool
      icon="forward"
      label={t.learn.next}
      primary={stage === "solved"}
      onclick={() => begin(nextPuzzle(puzzle))}
    />
  {/snippet}
</Table>
