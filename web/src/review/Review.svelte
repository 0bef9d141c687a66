<!-- A game's review: a graph, each move's loss, and a second try at each mistake. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { browser } from "../browser";
  import { bySide } from "../core/game";
  import GameScreen from "../game/GameScreen.svelte";
  import Scores from "../game/Scores.svelte";
  import StepTools from "../game/StepTools.svelte";
  import { type LinkedGame, linkTo } from "../state/link";
  import { t } from "../text";
  import { SIDE_PLAYERS } from "../text/player";
  import Tool from "../ui/Tool.svelte";
  import { reviewCommentary, reviewMarks } from "./commentary";
  import Graph from "./Graph.svelte";
  import { Reviewer } from "./reviewer.svelte";
  import Summary from "./Summary.svelte";
  import { Walkthrough } from "./walkthrough.svelte";

  const props: { linked: LinkedGame } = $props();
  const linked = untrack(() => props.linked);
  const { game, near = "south" } = linked;
  const players = bySide((side) => linked.players?.[side] ?? SIDE_PLAYERS[side]);
  const reviewer = new Reviewer(game, browser);
  const walkthrough = new Walkthrough(game, reviewer, browser);
  const { display } = walkthrough;

  const { ply, nextMistake, canTryAgain } = $derived(walkthrough);
  const { prompt, story } = $derived(reviewCommentary(walkthrough, players, browser.rules));

  onMount(() => {
    reviewer.run();
    return () => reviewer.stop();
  });

  function goTo(chosenPly: number): void {
    walkthrough.goTo(chosenPly);
  }
</script>

<GameScreen
  title={t.play.review}
  {display}
  {near}
  {players}
  {prompt}
  {story}
  marks={reviewMarks(walkthrough)}
  hasLongCommentary
  blockedReason={walkthrough.isChoosing ? null : t.review.onlyLooking}
  onmove={(hole) => walkthrough.playSecondTry(hole)}
>
  {#snippet header()}
    <Scores {display} {near} {players} />
  {/snippet}
  {#snippet panel()}
    <Graph judgements={reviewer.judgements} {players} {ply} onchoose={goTo} />
    <div class="pair">
      <button
        type="button"
        class="primary"
        aria-disabled={nextMistake === undefined}
        onclick={() => goTo(nextMistake ?? ply)}
      >
        {t.review.nextMistake}
      </button>
      <a class="button" href={linkTo("analysis", linked)}>{t.play.analyse}</a>
    </div>
    <Summary {reviewer} moves={game.moves} {players} {ply} onchoose={goTo} />
  {/snippet}
  {#snippet tools()}
    <StepTools cursor={walkthrough} />
    <Tool
      icon="undo"
      label={t.learn.again}
      enabled={canTryAgain}
      primary={canTryAgain && !walkthrough.hasFoundBest}
      onclick={() => walkthrough.tryAgain()}
    />
  {/snippet}
</GameScreen>

<style>
  .pair {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 0.5rem;
  }
  button[aria-disabled="true"] {
    opacity: 0.4;
  }
</style>
