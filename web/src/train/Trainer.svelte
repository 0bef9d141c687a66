<!-- A game of training, on the board. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { browser } from "../browser";
  import GameScreen from "../game/GameScreen.svelte";
  import Scores from "../game/Scores.svelte";
  import { linkTo } from "../state/link";
  import { navigate, rewriteAddress } from "../state/route.svelte";
  import { t } from "../text/later";
  import Tool from "../ui/Tool.svelte";
  import { trainingAddress } from "./address";
  import { playersIn, trainingCommentary, trainingMarks } from "./commentary";
  import type { Training } from "./training.svelte";

  interface Props {
    training: Training;
    /** Whether it began at a position that was missed before. */
    isMissed: boolean;
    onnext: () => void;
  }

  const props: Props = $props();
  const { training, isMissed } = untrack(() => props);
  const { display, side } = training;
  const players = playersIn(training);
  const firstTurn = training.turn;

  const commentary = $derived(trainingCommentary(training, browser.rules, isMissed));
  const isChoosing = $derived(training.state === "choosing");
  const canRetry = $derived(training.state === "slipped" || training.state === "stuck");
  const isOver = $derived(training.state === "won" || training.state === "unwinnable");
  const isMissFound = $derived(isMissed && training.turn !== firstTurn);

  onMount(() => {
    training.begin();
    return () => training.stop();
  });

  // So that a reload, or Back from Analysis, finds the same turn, or else the next missed position.
  $effect(() => {
    if (!isMissed) rewriteAddress(trainingAddress(training.state === "won" ? display.game : training.turn));
  });

  function analyse(): void {
    const at = training.state === "won" ? undefined : training.turn.moves.length;
    const game = display.game.moves.length < training.turn.moves.length ? training.turn : display.game;
    navigate(linkTo("analysis", { game, near: side, at }));
  }
</script>

<GameScreen
  title={t.pages.train}
  purpose="exercise"
  lines={4}
  notes={[isMissed ? t.train.missedBefore : t.train.title]}
  {display}
  near={side}
  {players}
  marks={trainingMarks(training)}
  {commentary}
  blockedReason={isChoosing ? null : commentary.prompt}
  onmove={(hole) => training.play(hole)}
>
  {#snippet header()}
    <Scores {display} near={side} {players} />
  {/snippet}
  {#snippet tools()}
    <Tool icon="list" label={t.pages.train} onclick={() => navigate("#/train")} />
    <Tool icon="graph" label={t.thisGame.analyse} onclick={analyse} />
    <Tool
      icon="hint"
      label={t.play.hint}
      enabled={isChoosing || training.state === "slipped"}
      onclick={() => training.takeHint()}
    />
    <Tool
      icon="undo"
      label={t.learn.again}
      enabled={canRetry}
      primary={canRetry}
      onclick={() => training.retry()}
    />
    <Tool
      icon={isMissed ? "forward" : "add"}
      label={isMissed ? t.learn.next : t.play.new}
      primary={!canRetry && (isOver || isMissFound)}
      onclick={props.onnext}
    />
  {/snippet}
</GameScreen>
