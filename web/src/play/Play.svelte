<!-- The home page: the current game on this device. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Marks } from "../board/marks";
  import { browser } from "../browser";
  import { other } from "../core/game";
  import { downloadRecords, recordOf } from "../game/export";
  import GameScreen from "../game/GameScreen.svelte";
  import MoveList from "../game/MoveList.svelte";
  import Offer from "../game/Offer.svelte";
  import ReplayTool from "../game/ReplayTool.svelte";
  import Scores from "../game/Scores.svelte";
  import { linkTo } from "../state/link";
  import { navigate } from "../state/route.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text";
  import Dialog from "../ui/Dialog.svelte";
  import Tool from "../ui/Tool.svelte";
  import { localCommentary } from "./commentary";
  import { LocalGame } from "./local-game.svelte";
  import NewGame from "./NewGame.svelte";
  import { nearSideOf, playersOf, type Setup } from "./saved";

  const local = new LocalGame(browser);
  const { display } = local;
  onMount(() => local.open());

  let dialog: "newGame" | "thisGame" | null = $state(null);
  let isFlipped = $state(false);

  const { saved, hint, isOver, certainWinner } = $derived(local);
  const { prompt, story } = $derived(localCommentary(local));
  const players = $derived(playersOf(saved));
  const near = $derived(isFlipped ? other(nearSideOf(saved)) : nearSideOf(saved));
  const linked = $derived({ game: saved.game, near, players });
  const marks: Marks = $derived(
    hint ? { [hint.hole]: { kind: "good", isRinged: true, text: t.play.hint } } : {},
  );
  /** With nothing to undo and no series begun, the player may be new, so Undo's place leads to Learn. */
  const offersLessons = $derived(!local.canUndo && saved.series.south + saved.series.north === 0);

  function undoOrLearn(): void {
    if (offersLessons) navigate("#/learn");
    else local.undo();
  }

  function closeDialog(): void {
    dialog = null;
  }

  function startNew(setup: Setup): void {
    closeDialog();
    local.startNew(setup);
  }

  function replay(): void {
    closeDialog();
    display.replay();
  }

  function resign(): void {
    closeDialog();
    local.resign();
  }

  function flip(): void {
    closeDialog();
    isFlipped = !isFlipped;
  }

  function exportGame(): void {
    downloadRecords([recordOf(saved.game, players, new Date(saved.started))]);
  }
</script>

<!-- If the tab that owed the computer's move was closed, this one makes it. -->
<svelte:window onfocus={() => local.letComputerMove()} />

<GameScreen
  title={t.pages.play}
  {display}
  {near}
  {players}
  {marks}
  {prompt}
  {story}
  showsPreviews={settings.preview}
  blockedReason={local.isComputersTurn ? t.play.notYourTurn : null}
  onmove={(hole) => local.play(hole)}
>
  {#snippet header()}
    <Scores {display} {near} {players} wins={local.standing.wins} />
  {/snippet}
  {#snippet offer()}
    {#if local.engineError !== null}
      <Offer
        text={t.play.cannotThink(local.engineError)}
        answers={[{ label: t.app.retry, run: () => local.retry() }]}
      />
    {:else if certainWinner}
      <Offer
        text={t.play.certain(players[certainWinner])}
        answers={[
          { label: t.play.stopHere, run: () => local.stopDecidedGame() },
          { label: t.play.playOn, run: () => local.playOn() },
        ]}
      />
    {/if}
  {/snippet}
  {#snippet tools()}
    <Tool
      icon={offersLessons ? "forward" : "undo"}
      label={offersLessons ? t.pages.learn : t.play.undo}
      enabled={offersLessons || local.canUndo}
      onclick={undoOrLearn}
    />
    {#if isOver}
      <Tool icon="graph" label={t.play.review} onclick={() => navigate(linkTo("review", linked))} />
      <Tool icon="swap" label={t.play.rematch} primary onclick={() => local.startRematch()} />
    {:else}
      <Tool
        icon="hint"
        label={t.play.hint}
        enabled={local.awaitsPerson && !local.isFindingHint && !hint}
        onclick={() => local.findHint()}
      />
      <ReplayTool {display} />
    {/if}
    <Tool icon="list" label={t.play.game} onclick={() => (dialog = "thisGame")} />
    <Tool icon="add" label={t.play.new} onclick={() => (dialog = "newGame")} />
  {/snippet}
</GameScreen>

{#if dialog === "newGame"}
  <NewGame previous={saved} onstart={startNew} onclose={closeDialog} />
{:else if dialog === "thisGame"}
  <Dialog title={t.play.thisGame} onclose={closeDialog}>
    <div class="row">
      {#if display.view.outcome}
        <button type="button" onclick={replay}>{t.play.replay}</button>
      {:else}
        <button type="button" onclick={resign}>{t.play.resign}</button>
      {/if}
      <button type="button" onclick={flip}>{t.play.flip}</button>
      <a class="button" href={linkTo("analysis", linked)}>{t.play.analyse}</a>
      <button type="button" onclick={exportGame}>{t.play.export}</button>
    </div>
    <MoveList view={display.view} />
  </Dialog>
{/if}
