<!-- One lesson, on the board. The last one leads to a first game. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { browser } from "../browser";
  import GameScreen from "../game/GameScreen.svelte";
  import { pointerMarks } from "../game/move-marks";
  import ReplayTool from "../game/ReplayTool.svelte";
  import { FIRST_SETUP, newSavedGame, SavedGames } from "../play/saved";
  import { navigate } from "../state/route.svelte";
  import { t } from "../text";
  import { SIDE_PLAYERS, YOU } from "../text/player";
  import Tool from "../ui/Tool.svelte";
  import { LessonRun } from "./lesson-run.svelte";
  import { LESSON_NAMES, type LessonName } from "./lessons";

  const PLAYERS = { ...SIDE_PLAYERS, south: YOU };

  const props: { lesson: LessonName } = $props();
  const lesson = untrack(() => props.lesson);
  const index = LESSON_NAMES.indexOf(lesson);
  const nextLesson = LESSON_NAMES[index + 1];
  const run = new LessonRun(lesson, browser);
  const { display } = run;

  const { prompt, story } = $derived(run.commentary);
  const hasTried = $derived(run.state !== "choosing");
  const blockedReason = $derived(
    { choosing: null, right: t.learn.pressNext, wrong: t.learn.wrong }[run.state],
  );
  const continueLabel = $derived.by(() => {
    if (run.state === "wrong") return t.learn.again;
    return run.isLastTask && !nextLesson ? t.learn.firstGame : t.learn.next;
  });

  function carryOn(): void {
    if (run.state === "wrong") run.retry();
    else if (!run.isLastTask) run.goToNextTask();
    else if (nextLesson) navigate(`#/learn/${nextLesson}`);
    else startFirstGame();
  }

  function startFirstGame(): void {
    new SavedGames(browser).makeCurrent(newSavedGame({ ...FIRST_SETUP, level: 1 }));
    navigate("#/play");
  }
</script>

<GameScreen
  title={t.learn.lessons[lesson]}
  {display}
  players={PLAYERS}
  marks={run.task.isPointedOut && !hasTried ? pointerMarks(run.task.move) : {}}
  {prompt}
  {story}
  {blockedReason}
  hidesResult
  hasLongCommentary
  onmove={(hole) => run.play(hole)}
>
  {#snippet header()}
    <h2>
      {t.learn.lessons[lesson]} <span class="faint">{t.learn.progress(index + 1, LESSON_NAMES.length)}</span>
    </h2>
  {/snippet}
  {#snippet tools()}
    <Tool icon="list" label={t.learn.all} onclick={() => navigate("#/learn")} />
    <ReplayTool {display} />
    <Tool
      icon={run.state === "wrong" ? "undo" : "forward"}
      label={continueLabel}
      primary={hasTried}
      enabled={hasTried}
      onclick={carryOn}
    />
  {/snippet}
</GameScreen>

<style>
  h2 {
    text-align: center;
  }
  span {
    font-family: var(--sans);
    font-style: normal;
  }
</style>
