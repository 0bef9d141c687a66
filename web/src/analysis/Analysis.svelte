<!-- The analysis board: each move's value, and a tree of variations and comments. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { browser } from "../browser";
  import { newGame, other } from "../core/game";
  import type { FlatRecord, GameText, Side } from "../core/wire";
  import { downloadRecords } from "../game/export";
  import GameScreen from "../game/GameScreen.svelte";
  import { titleOf } from "../game/rule-sets";
  import Scores from "../game/Scores.svelte";
  import StepTools from "../game/StepTools.svelte";
  import { type LinkedGame, linkTo } from "../state/link";
  import { rewriteAddress } from "../state/route.svelte";
  import { t } from "../text";
  import Dialog from "../ui/Dialog.svelte";
  import ShareLink from "../ui/ShareLink.svelte";
  import Tool from "../ui/Tool.svelte";
  import { analysisPrompt, valueMarks } from "./commentary";
  import Editor from "./Editor.svelte";
  import { Evaluation } from "./evaluation.svelte";
  import Import from "./Import.svelte";
  import MoveValues from "./MoveValues.svelte";
  import { probeServerTables } from "./server-tables";
  import { Study } from "./study.svelte";
  import TreeView from "./TreeView.svelte";
  import { recordOfGame } from "./tree";

  const props: { linked: LinkedGame | null } = $props();
  const linked = untrack(() => props.linked);
  const study = new Study(linked, browser);
  const { display } = study;

  let near: Side = $state(linked?.near ?? "south");
  let dialog: "menu" | "import" | "editor" | "share" | null = $state(null);
  const players = $derived(study.players);
  const evaluation = $derived(
    new Evaluation(display.view, { engine: browser.engine, probeTables: probeServerTables }),
  );

  $effect(() => {
    const running = evaluation;
    untrack(() => running.start());
    return () => running.stop();
  });

  // Once a link's game is edited, the link does not describe what is on the board.
  $effect(() => {
    if (linked && !study.isFromLink) rewriteAddress("#/analysis");
  });

  function addressOf(game: GameText): string {
    return new URL(linkTo("analysis", { game }), location.href).href;
  }

  /** An ending by repetition or agreement is not in the position, so a finished game keeps its moves. */
  function shownPosition(): GameText {
    const { game, outcome, position } = display.view;
    return outcome ? game : newGame(game.rules, position);
  }

  function closeDialog(): void {
    dialog = null;
  }

  function flip(): void {
    near = other(near);
    closeDialog();
  }

  function open(record: FlatRecord): void {
    study.open(record);
    closeDialog();
  }
</script>

<GameScreen
  title={t.pages.analysis}
  {display}
  {near}
  {players}
  marks={valueMarks(evaluation.moves)}
  prompt={analysisPrompt(display.view, evaluation)}
  onmove={(hole) => study.play(hole)}
>
  {#snippet header()}
    <Scores {display} {near} {players} />
  {/snippet}
  {#snippet panel()}
    {#if !display.view.outcome}
      <div><MoveValues {evaluation} onplay={(hole) => study.play(hole)} /></div>
    {/if}
    <h2>{titleOf(display.game.rules)}</h2>
    <TreeView {study} />
    <label class="field">
      <span class="faint">{t.analysis.comment}</span>
      <textarea
        rows="2"
        value={study.node.comments.join(" ")}
        oninput={(event) => study.setComment(event.currentTarget.value)}
      ></textarea>
    </label>
    <div class="row">
      {#if study.isInVariation}
        <button type="button" onclick={() => study.promote()}>{t.analysis.promote}</button>
      {/if}
      {#if study.canGoBack}
        <button type="button" onclick={() => study.prune()}>{t.analysis.prune}</button>
      {/if}
    </div>
  {/snippet}
  {#snippet tools()}
    <StepTools cursor={study} />
    <Tool icon="list" label={t.analysis.more} onclick={() => (dialog = "menu")} />
  {/snippet}
</GameScreen>

{#if dialog}
  <!-- It stays under the dialog that it opens, so that it can hand the focus back. -->
  <Dialog title={t.pages.analysis} onclose={closeDialog}>
    <button type="button" onclick={() => (dialog = "import")}>{t.importing.title}</button>
    <button type="button" onclick={() => (dialog = "editor")}>{t.editor.title}</button>
    <button type="button" onclick={() => (dialog = "share")}>{t.link.title}</button>
    <button type="button" onclick={() => downloadRecords([study.recordToExport])}>{t.play.export}</button>
    <a class="button" href={linkTo("review", { game: study.record.game, near, players })}>
      {t.analysis.review}
    </a>
    <button type="button" onclick={flip}>{t.play.flip}</button>
  </Dialog>
{/if}
{#if dialog === "import"}
  <Import boardRules={display.game.rules} onopen={open} onclose={closeDialog} />
{:else if dialog === "editor"}
  <Editor initial={display.view} onopen={(game) => open(recordOfGame(game))} onclose={closeDialog} />
{:else if dialog === "share"}
  <Dialog title={t.link.title} onclose={closeDialog}>
    <ShareLink label={t.link.game} url={addressOf(study.record.game)} />
    <ShareLink label={t.link.position} url={addressOf(shownPosition())} />
  </Dialog>
{/if}
