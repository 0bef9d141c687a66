<script lang="ts">
  import { onMount } from "svelte";
  import type { Marks } from "../board/marks";
  import { outlook } from "../board/story";
  import { letter, other, SIDES } from "../core/game";
  import { linkTo } from "../state/link";
  import { go } from "../state/route.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text";
  import Dialog from "../ui/Dialog.svelte";
  import Offer from "../ui/Offer.svelte";
  import ReplayTool from "../ui/ReplayTool.svelte";
  import Scores from "../ui/Scores.svelte";
  import Table from "../ui/Table.svelte";
  import Tool from "../ui/Tool.svelte";
  import { download, sheetOf } from "./export";
  import MoveList from "./MoveList.svelte";
  import { Match } from "./match.svelte";
  import NewGame from "./NewGame.svelte";
  import { fresh, namesOf, nearSide, rematch, standing } from "./saved";

  /** By custom, this many wins in a row earn a title. */
  const TITLE_STREAK = 3;

  const match = new Match();
  const { scene } = match;
  onMount(() => match.open());

  let dialog: "new" | "moves" | null = $state(null);
  let isFlipped = $state(false);
  const { saved, hint } = $derived(match);
  const names = $derived(namesOf(saved));
  const near = $derived(isFlipped ? other(nearSide(saved)) : nearSide(saved));
  const isOver = $derived(scene.view.outcome !== null && !scene.busy);
  const { series, streaks } = $derived(isOver ? standing(saved) : saved);
  const linked = $derived({ game: saved.game, near, ...names });
  const advice = $derived(hint === "wanted" ? null : hint);
  const marks: Marks = $derived(
    advice ? { [advice.hole]: { kind: "good", ring: true, text: t.play.hint } } : {},
  );

  const prompt = $derived.by(() => {
    const { outcome, turn } = scene.view;
    const champion = SIDES.find((side) => streaks[side] >= TITLE_STREAK);
    if (outcome) return champion ? t.play.champion(names[champion], streaks[champion]) : "";
    if (hint === "wanted") return t.play.findingHint;
    if (advice) return t.play.advice(letter(advice.hole), outlook(advice.value, advice.exact, turn, names));
    return match.isComputersTurn ? t.play.thinking(names[turn]) : t.play.toMove(names[turn]);
  });

  function close(then?: () => void): void {
    dialog = null;
    then?.();
  }
</script>

<Table
  title={t.pages.play}
  {scene}
  {near}
  {names}
  {marks}
  {prompt}
  story={saved.game.moves || saved.game.end || match.isComputersTurn ? undefined : t.play.welcome}
  previews={settings.preview}
  waiting={match.isComputersTurn ? t.play.notYourTurn : null}
  onmove={(hole) => match.play(hole)}
>
  {#snippet top()}
    <Scores {scene} {near} {names} {series} />
  {/snippet}
  {#snippet offer()}
    {const winner = $derived(scene.view.certain)}
    {#if match.trouble}
      <Offer
        text={match.trouble}
        answers={[[t.app.retry, () => (match.isComputersTurn ? match.carryOn() : match.askHint())]]}
      />
    {:else if winner && !saved.playsOn && !scene.busy && !match.isComputersTurn}
      <Offer
        text={t.play.certain(names[winner])}
        answers={[
          [t.play.stopHere, () => match.end({ reason: "agreement", winner })],
          [t.play.playOn, () => match.playOn()],
        ]}
      />
    {/if}
  {/snippet}
  {#snippet tools()}
    {const isFresh = $derived(!match.canUndo && !saved.series.south && !saved.series.north)}
    <Tool
      icon={isFresh ? "forward" : "undo"}
      label={isFresh ? t.pages.learn : t.play.undo}
      enabled={isFresh || match.canUndo}
      onclick={() => (isFresh ? go("#/learn") : match.undo())}
    />
    {#if isOver}
      <Tool icon="graph" label={t.play.review} onclick={() => go(linkTo("review", linked))} />
      <Tool icon="swap" label={t.play.rematch} primary onclick={() => match.begin(rematch(saved))} />
    {:else}
      <Tool
        icon="hint"
        label={t.play.hint}
        enabled={!match.isComputersTurn && !scene.busy && !hint}
        onclick={() => match.askHint()}
      />
      <ReplayTool {scene} />
    {/if}
    <Tool icon="list" label={t.play.game} onclick={() => (dialog = "moves")} />
    <Tool icon="add" label={t.play.new} onclick={() => (dialog = "new")} />
  {/snippet}
</Table>

{#if dialog === "new"}
  <NewGame last={saved} onclose={() => close()} onstart={(setup) => close(() => match.begin(fresh(setup)))} />
{:else if dialog === "moves"}
  <Dialog title={t.play.thisGame} onclose={() => close()}>
    <div class="row">
      {#if scene.view.outcome}
        <button type="button" onclick={() => close(() => scene.replay())}>{t.play.replay}</button>
      {:else}
        {const winner = $derived(saved.computer ?? other(scene.view.turn))}
        <button type="button" onclick={() => close(() => match.end({ reason: "resignation", winner }))}>
          {t.play.resign}
        </button>
      {/if}
      <button type="button" onclick={() => close(() => (isFlipped = !isFlipped))}>{t.play.flip}</button>
      <a class="button" href={linkTo("analysis", linked)}>{t.play.analyse}</a>
      <button type="button" onclick={() => download([sheetOf(saved.game, names, saved.started)])}>
        {t.play.export}
      </button>
    </div>
    <MoveList view={scene.view} />
  </Dialog>
{/if}
