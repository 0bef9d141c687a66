<script lang="ts">
  import { untrack } from "svelte";
  import type { Marks } from "../board/marks";
  import { pause, Scene } from "../board/scene.svelte";
  import { moveStory } from "../board/story";
  import { holeOf, letter, newGame, USUAL_RULES, withMoves } from "../core/game";
  import { FIRST_SETUP, fresh, makeCurrent } from "../play/saved";
  import { go } from "../state/route.svelte";
  import { t } from "../text";
  import ReplayTool from "../ui/ReplayTool.svelte";
  import Table from "../ui/Table.svelte";
  import Tool from "../ui/Tool.svelte";
  import { LESSONS, type LessonName, TASKS, type Task } from "./examples";
  import { finishLesson } from "./progress";

  interface Props {
    lesson: LessonName;
    number: number;
    count: number;
    next: LessonName | undefined;
  }

  const { lesson, number, count, next }: Props = $props();
  const names = { south: t.you, north: t.sides.north };

  let at = $state(0);
  const name = $derived(LESSONS[lesson][at] ?? "sow");
  const task: Task = $derived(TASKS[name]);
  const start = $derived(newGame(USUAL_RULES, task.position));
  const scene = untrack(() => new Scene(start));
  const tried = $derived(scene.game.moves.charAt(0));
  const isRight = $derived(tried === task.move);
  const isLast = $derived(at === LESSONS[lesson].length - 1);
  const words = $derived(t.learn.tasks[name]);
  const marks: Marks = $derived(
    task.pointed && !tried ? { [holeOf(task.move)]: { kind: "pointer", ring: true } } : {},
  );

  async function attempt(hole: number): Promise<void> {
    const played = scene.play(withMoves(start, letter(hole)));
    const { view } = scene;
    if (isRight && isLast) finishLesson(lesson);
    if (isRight || !task.punishment) return;
    await played;
    await pause(500);
    if (scene.view === view) await scene.play(withMoves(view.game, task.punishment));
  }

  function goOn(): void {
    if (!isRight || !isLast) {
      at += Number(isRight);
      scene.jump(start);
    } else if (next) go(`#/learn/${next}`);
    else {
      makeCurrent(fresh({ ...FIRST_SETUP, level: 1 }));
      go("#/play");
    }
  }
</script>

<Table
  title={t.learn.lessons[lesson]}
  {scene}
  {names}
  {marks}
  wordy
  prompt={isRight ? t.learn.right : tried ? t.learn.wrong : words.task}
  story={isRight ? words.after : tried ? moveStory(scene.view, scene.steps, names) : words.before}
  waiting={tried ? (isRight ? t.learn.pressNext : t.learn.wrong) : null}
  onmove={attempt}
>
  {#snippet top()}
    <h2>{t.learn.lessons[lesson]} <span class="faint">{t.learn.progress(number, count)}</span></h2>
  {/snippet}
  {#snippet tools()}
    <Tool icon="list" label={t.learn.all} onclick={() => go("#/learn")} />
    <ReplayTool {scene} />
    <Tool
      icon={tried && !isRight ? "undo" : "forward"}
      label={tried && !isRight ? t.learn.again : isLast && !next ? t.learn.firstGame : t.learn.next}
      primary={tried !== ""}
      enabled={tried !== ""}
      onclick={goOn}
    />
  {/snippet}
</Table>

<style>
  h2 {
    text-align: center;
  }
  span {
    font-family: var(--sans);
    font-style: normal;
  }
</style>
