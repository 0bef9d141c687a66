<!-- A small board with the value of each move on its hole, and a line or two about the position. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import { analysisPrompt, valueMarks } from "../analysis/commentary";
  import { Evaluation } from "../analysis/evaluation.svelte";
  import { browser } from "../browser";
  import { letter } from "../core/game";
  import { caption, endingStory, outlookOf, refusalText, resultText } from "../game/commentary";
  import type { GameDisplay } from "../game/display.svelte";
  import GameBoard from "../game/GameBoard.svelte";
  import { proofSources } from "../proving/sources";
  import { t } from "../text/later";
  import { SIDE_PLAYERS } from "../text/player";

  interface Props {
    title: string;
    display: GameDisplay;
    /** Called for legal moves only. */
    onmove: (hole: number) => void;
    /** The move that a game on show goes on with. No other is taken. */
    next?: string;
    tools: Snippet;
  }

  const { title, display, onmove, next, tools }: Props = $props();
  const evaluation = $derived(new Evaluation(display.view, browser.engine, proofSources));
  let refused = $state.raw<{ view: object; text: string } | null>(null);

  const commentary = $derived.by(() => {
    const { scene, view, steps } = display;
    if (scene.frame) return caption(scene.frame, steps, SIDE_PLAYERS);
    if (refused?.view === view) return refused.text;
    if (view.outcome) return t.paragraph([endingStory(view, SIDE_PLAYERS), resultText(view, SIDE_PLAYERS)]);
    if (evaluation.error) return evaluation.error;
    const nextMove = evaluation.moves.find(({ hole }) => letter(hole) === next);
    if (next && nextMove)
      return t.solved.next(SIDE_PLAYERS[view.turn], next, outlookOf(nextMove, view.turn, SIDE_PLAYERS));
    const isEstimated = evaluation.moves.length > 0 && !evaluation.isExact;
    return t.paragraph([analysisPrompt(view, evaluation), isEstimated ? t.solved.estimated : ""]);
  });

  $effect(() => {
    const running = evaluation;
    untrack(() => running.start());
    return () => running.stop();
  });

  function press(hole: number): void {
    if (display.isAnimating) {
      display.skip();
      return;
    }
    const text = next && letter(hole) !== next ? t.solved.onlyNext(next) : refusalText(display.view, hole);
    if (text) refused = { view: display.view, text };
    else onmove(hole);
  }
</script>

<section class="card" aria-label={title}>
  <div class="board">
    <GameBoard {display} acceptsMoves marks={valueMarks(evaluation.moves)} onpress={press} />
  </div>
  <p class="commentary" aria-live={display.isAnimating ? "off" : "polite"}>{commentary}</p>
  <p class="faint moves">{t.solved.movesSoFar([...display.game.moves])}</p>
  <div class="tools">{@render tools()}</div>
</section>

<style>
  section {
    display: grid;
    gap: 0.3rem;
    padding: 0.6rem;
    text-align: center;
  }
  .board {
    aspect-ratio: 2.4;
  }
  .commentary {
    min-height: 2.4em;
    font-weight: 700;
    line-height: 1.2;
  }
  /* Room for a whole game, so that the buttons stay under the finger. */
  .moves {
    word-spacing: 0.2em;
    min-height: 2.4em;
    line-height: 1.2;
  }
  .tools {
    display: flex;
    justify-content: center;
  }
</style>
