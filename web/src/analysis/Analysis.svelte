<!-- The analysis board: each move's value, and a study's tree of variations and comments. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import UnsavedWarning from "../backup/UnsavedWarning.svelte";
  import { browser } from "../browser";
  import { other } from "../core/game";
  import type { Side } from "../core/wire";
  import GameScreen from "../game/GameScreen.svelte";
  import Offer from "../game/Offer.svelte";
  import Scores from "../game/Scores.svelte";
  import StepTools from "../game/StepTools.svelte";
  import { proofSources } from "../proving/sources";
  import { type LinkedGame, linkTo } from "../state/link";
  import { rewriteAddress } from "../state/route.svelte";
  import { t } from "../text/later";
  import Tool from "../ui/Tool.svelte";
  import { analysisPrompt, valueMarks } from "./commentary";
  import { Evaluation } from "./evaluation.svelte";
  import MoveValues from "./MoveValues.svelte";
  import StudyMenu from "./StudyMenu.svelte";
  import type { StoredStudy } from "./stored-study";
  import { Study } from "./study.svelte";
  import { playersIn, studyTitle } from "./study-tags";
  import TreeView from "./TreeView.svelte";

  interface Props {
    opened: StoredStudy;
    /** The index of the node to show first. */
    at: number;
    /** The link that it came by, if it did. */
    linked?: LinkedGame;
  }

  const props: Props = $props();
  const { opened, at, linked } = untrack(() => props);
  const study = new Study(opened, at, browser);
  const { display } = study;
  onMount(() => study.open());

  let near: Side = $state(linked?.near ?? "south");
  let isMenuOpen = $state(false);
  const players = $derived(playersIn(study.record));
  const evaluation = $derived(new Evaluation(display.view, browser.engine, proofSources));

  $effect(() => {
    const running = evaluation;
    untrack(() => running.start());
    return () => running.stop();
  });

  // The address keeps the place, so that a reload finds it though stepping stores nothing.
  const address = $derived.by(() => {
    if (study.isSaved) return `#/analysis/${study.stored.id}?at=${study.cursor}`;
    if (!linked || study.stored !== opened) return null;
    const isAtEnd = study.cursor === linked.game.moves.length;
    return linkTo("analysis", { ...linked, at: isAtEnd ? undefined : study.cursor });
  });
  $effect(() => {
    if (address) rewriteAddress(address);
  });
</script>

<GameScreen
  title={t.pages.analysis}
  purpose="study"
  lines={3}
  {display}
  {near}
  {players}
  marks={valueMarks(evaluation.moves)}
  commentary={{ prompt: analysisPrompt(display.view, evaluation) }}
  onmove={(hole) => study.play(hole)}
>
  {#snippet header()}
    <Scores {display} {near} {players} />
  {/snippet}
  {#snippet offer()}
    {#if study.justPruned > 0}
      <Offer
        text={t.analysis.pruned(study.justPruned)}
        answers={[{ label: t.play.undo, run: () => study.undoPrune() }]}
      />
    {/if}
  {/snippet}
  {#snippet panel()}
    {#if !display.view.outcome}
      <div><MoveValues {evaluation} onplay={(hole) => study.play(hole)} /></div>
    {/if}
    <TreeView {study} />
    <label class="field">
      <span class="faint">{t.analysis.comment}</span>
      <textarea
        rows="3"
        value={study.node.comments.join("\n")}
        oninput={(event) => study.setComment(event.currentTarget.value)}
      ></textarea>
    </label>
    {#if study.hasKeptErasure}
      <a href="#/backup/deleted">{t.studies.erasureKept}</a>
    {/if}
    <UnsavedWarning />
    <div class="tiles">
      <button type="button" aria-disabled={!study.isInVariation} onclick={() => study.promote()}>
        {t.analysis.promote}
      </button>
      <button type="button" aria-disabled={!study.canGoBack} data-single-tap onclick={() => study.prune()}>
        {t.analysis.prune}
      </button>
    </div>
    <label class="field">
      <span class="faint">{t.studies.name}</span>
      <input
        maxlength="80"
        placeholder={studyTitle({ ...study.stored, name: "" })}
        value={study.stored.name}
        oninput={(event) => study.rename(event.currentTarget.value)}
      >
    </label>
    {#if !study.isSaved}
      <p class="faint">{t.studies.notSaved}</p>
    {/if}
  {/snippet}
  {#snippet tools()}
    <StepTools cursor={study} />
    <Tool icon="list" label={t.analysis.more} onclick={() => (isMenuOpen = true)} />
  {/snippet}
</GameScreen>

{#if isMenuOpen}
  <StudyMenu
    {study}
    {near}
    {players}
    onturn={() => (near = other(near))}
    onclose={() => (isMenuOpen = false)}
  />
{/if}
