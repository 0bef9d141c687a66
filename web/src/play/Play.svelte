<!-- A game on this device, with its tools. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { Marks } from "../board/marks";
  import { browser } from "../browser";
  import { other } from "../core/game";
  import GameScreen from "../game/GameScreen.svelte";
  import Offer from "../game/Offer.svelte";
  import ReplayTools from "../game/ReplayTools.svelte";
  import Scores from "../game/Scores.svelte";
  import { loadPart } from "../state/load-part";
  import { rewriteAddress } from "../state/route.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text";
  import Tool from "../ui/Tool.svelte";
  import { localCommentary } from "./commentary";
  import { LocalGame } from "./local-game.svelte";
  import { nearSideOf, playersOf } from "./players";
  import type { SavedGame, Setup } from "./saved";

  const { opened }: { opened: SavedGame } = $props();
  const local = new LocalGame(
    untrack(() => opened),
    browser,
    { onSave: () => rewriteAddress("#/play"), onFinish: appraise },
  );
  const { display } = local;
  onMount(() => local.open());

  let later: typeof import("./later") | null = $state.raw(null);
  let dialog: "newGame" | "thisGame" | null = $state(null);
  /** The id of the game whose board was turned, so that the next game's is not. */
  let turnedGame: string | null = $state(null);

  const { saved, hint, isOver, certainWinner, match } = $derived(local);
  const players = $derived(playersOf(saved));
  const isTurned = $derived(turnedGame === saved.id);
  const near = $derived(isTurned ? other(nearSideOf(saved)) : nearSideOf(saved));
  const marks: Marks = $derived(
    hint ? { [hint.hole]: { kind: "good", isRinged: true, text: t.play.hint } } : {},
  );
  const notes = $derived([
    saved.match ? t.play.gameOf(saved.match.played + 1, saved.match.length) : "",
    saved.isSecondTry ? t.play.secondTry : "",
  ]);
  const needsLater = $derived(dialog !== null || saved.game.moves !== "" || isOver);

  $effect(() => {
    if (needsLater) loadLater();
  });

  async function loadLater(): Promise<void> {
    later = await loadPart(import("./later"));
  }

  async function appraise(finished: SavedGame): Promise<void> {
    await loadLater();
    later?.appraiseInBackground(finished, browser);
  }

  function closeDialog(): void {
    dialog = null;
  }

  function startNew(setup: Setup): void {
    closeDialog();
    local.startNew(setup);
  }

  function turnBoard(): void {
    turnedGame = isTurned ? null : saved.id;
  }
</script>

<svelte:window onfocus={() => local.wake()} />

{#snippet ending()}
  {#if later}
    <later.Ending {local} {near} />
  {/if}
{/snippet}

<GameScreen
  title={t.pages.play}
  {notes}
  purpose="game"
  {display}
  {near}
  {players}
  {marks}
  commentary={localCommentary(local)}
  ending={isOver && later ? ending : undefined}
  showsPreviews={settings.preview}
  blockedReason={local.isComputersTurn ? t.play.notYourTurn : null}
  onmove={(hole) => local.play(hole)}
>
  {#snippet header()}
    <Scores {display} {near} {players} wins={(match?.score ?? local.series).wins} />
  {/snippet}
  {#snippet offer()}
    {#if local.engineError !== null}
      <Offer
        text={t.play.cannotThink(local.engineError)}
        answers={[{ label: t.app.retry, run: () => local.askEngineAgain() }]}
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
    <Tool icon="undo" label={t.play.undo} enabled={local.canUndo} onclick={() => local.undo()} />
    <Tool
      icon="hint"
      label={t.play.hint}
      enabled={local.awaitsPerson && !local.isFindingHint && !hint}
      onclick={() => local.findHint()}
    />
    <ReplayTools {display} />
    <Tool icon="list" label={t.play.game} onclick={() => (dialog = "thisGame")} />
    <Tool icon="add" label={t.play.new} onclick={() => (dialog = "newGame")} />
  {/snippet}
</GameScreen>

{#if later && dialog === "newGame"}
  <later.NewGame previous={saved} onstart={startNew} onclose={closeDialog} />
{:else if later && dialog === "thisGame"}
  <later.ThisGame {local} {near} onturn={turnBoard} onclose={closeDialog} />
{/if}
