<!-- A game's review: its costliest moves, a graph, each move's loss, and a second try at each mistake. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { browser } from "../browser";
  import { bySide } from "../core/game";
  import GameScreen from "../game/GameScreen.svelte";
  import Scores from "../game/Scores.svelte";
  import StepTools from "../game/StepTools.svelte";
  import PlayFromHere from "../play/PlayFromHere.svelte";
  import { proofSources } from "../proving/sources";
  import { type LinkedGame, linkTo } from "../state/link";
  import { rewriteAddress } from "../state/route.svelte";
  import { t } from "../text/later";
  import { SIDE_PLAYERS } from "../text/player";
  import Tool from "../ui/Tool.svelte";
  import Costliest from "./Costliest.svelte";
  import { reviewCommentary, reviewMarks } from "./commentary";
  import Graph from "./Graph.svelte";
  import { Reviewer } from "./reviewer.svelte";
  import Summary from "./Summary.svelte";
  import { Walkthrough } from "./walkthrough.svelte";

  const props: { linked: LinkedGame } = $props();
  const linked = untrack(() => props.linked);
  const { game, near = "south" } = linked;
  const players = bySide((side) => linked.players?.[side] ?? SIDE_PLAYERS[side]);
  const reviewer = new Reviewer(game, browser, proofSources);
  const walkthrough = new Walkthrough(game, linked.at ?? game.moves.length, reviewer, browser);
  const { display } = walkthrough;

  const { ply, nextMistake, isAtMistake, detour } = $derived(walkthrough);
  const here = $derived({ ...linked, at: ply < game.moves.length ? ply : undefined });
  let isOfferingGame = $state(false);

  onMount(() => {
    reviewer.run();
    return () => {
      reviewer.stop();
      walkthrough.stop();
    };
  });

  // So that a reload, or Back from Analysis, finds the same move.
  $effect(() => rewriteAddress(linkTo("review", here)));

  function goTo(chosenPly: number): void {
    walkthrough.goTo(chosenPly);
  }
</script>

<GameScreen
  title={t.thisGame.review}
  purpose="study"
  lines={4}
  {display}
  {near}
  {players}
  commentary={reviewCommentary(walkthrough, players)}
  marks={reviewMarks(walkthrough, browser.rules)}
  blockedReason={walkthrough.isChoosing ? null : t.review.onlyLooking}
  onmove={(hole) => walkthrough.playTry(hole)}
>
  {#snippet header()}
    <Scores {display} {near} {players} />
  {/snippet}
  {#snippet panel()}
    <Costliest {reviewer} {players} {ply} onchoose={goTo} />
    <Graph judgements={reviewer.judgements} {players} {ply} onchoose={goTo} />
    <div class="tiles">
      <button
        type="button"
        aria-disabled={nextMistake === undefined}
        onclick={() => goTo(nextMistake ?? ply)}
      >
        {t.review.nextMistake}
      </button>
      <a class="button" href={linkTo("analysis", here)}>{t.thisGame.analyse}</a>
      <button type="button" onclick={() => (isOfferingGame = true)}>{t.setup.fromHere}</button>
    </div>
    {#if reviewer.hasJudgedAny}
      <Summary {reviewer} moves={game.moves} {players} {ply} onchoose={goTo} />
    {/if}
  {/snippet}
  {#snippet tools()}
    <StepTools cursor={walkthrough} offersEnds={false} />
    <Tool
      icon="undo"
      label={t.learn.again}
      enabled={detour !== null}
      onclick={() => walkthrough.tryAgain()}
    />
    <Tool
      icon="eye"
      label={t.review.showPlayed}
      enabled={isAtMistake}
      onclick={() => walkthrough.showLine("played")}
    />
    <Tool
      icon="hint"
      label={t.review.showBetter}
      enabled={isAtMistake}
      primary={isAtMistake}
      onclick={() => walkthrough.showLine("better")}
    />
  {/snippet}
</GameScreen>

{#if isOfferingGame}
  <PlayFromHere view={display.view} onclose={() => (isOfferingGame = false)} />
{/if}
