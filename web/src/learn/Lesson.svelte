<!-- One lesson, on the board. The last one leads to a first game. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { browser } from "../browser";
  import GameScreen from "../game/GameScreen.svelte";
  import { pointerMarks } from "../game/move-marks";
  import ReplayTools from "../game/ReplayTools.svelte";
  import { navigate } from "../state/route.svelte";
  import { currentSpeed } from "../state/settings.svelte";
  import { t } from "../text/later";
  import { SIDE_PLAYERS, YOU } from "../text/player";
  import Tool from "../ui/Tool.svelte";
  import { startFirstGame } from "./first-game";
  import { courseOf, LessonRun } from "./lesson-run.svelte";
  import { COURSES, type LessonName } from "./lessons";

  const PLAYERS = { ...SIDE_PLAYERS, south: YOU };

  const props: { lesson: LessonName } = $props();
  const lesson = untrack(() => props.lesson);
  const course = courseOf(lesson);
  const lessons: LessonName[] = COURSES[course];
  const index = lessons.indexOf(lesson);
  const nextLesson = lessons[index + 1];
  // A learner needs longer than a player to follow each seed.
  const run = new LessonRun(lesson, { ...browser, speed: () => currentSpeed("normal") });
  const { display } = run;

  const isRight = $derived(run.state === "right");
  const isWrong = $derived(run.state === "wrong");
  const blockedReason = $derived(
    { choosing: null, right: t.learn.pressNext, wrong: t.learn.wrong }[run.state],
  );

  function carryOn(): void {
    if (!run.isLastTask) run.goToNextTask();
    else if (nextLesson) navigate(`#/learn/${nextLesson}`);
    else startFirstGame(course);
  }
</script>

<GameScreen
  title={t.lessons.titles[lesson]}
  purpose="exercise"
  lines={4}
  notes={[t.learn.progress(index + 1, lessons.length)]}
  {display}
  players={PLAYERS}
  marks={run.task.isPointedOut && run.state === "choosing" ? pointerMarks(run.task.move) : {}}
  commentary={run.commentary}
  {blockedReason}
  onmove={(hole) => run.play(hole)}
>
  {#snippet header()}
    <h2>{t.lessons.titles[lesson]}</h2>
  {/snippet}
  {#snippet tools()}
    <Tool icon="list" label={t.learn.all} onclick={() => navigate(`#/learn/${course}`)} />
    <ReplayTools {display} />
    <Tool icon="undo" label={t.learn.again} primary={isWrong} enabled={isWrong} onclick={() => run.retry()} />
    <Tool
      icon="forward"
      label={run.isLastTask && !nextLesson ? t.learn.firstGame : t.learn.next}
      primary={isRight}
      enabled={isRight}
      onclick={carryOn}
    />
  {/snippet}
</GameScreen>

<style>
  h2 {
    text-align: center;
  }
</style>
