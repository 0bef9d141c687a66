<!-- A small board on a rules page, which shows one rule and can be played on. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { browser } from "../browser";
  import { letter, newGame, withMoves } from "../core/game";
  import { caption, endingStory, moveStory, refusalText } from "../game/commentary";
  import { GameDisplay } from "../game/display.svelte";
  import { EXAMPLES, type ExampleName } from "../game/examples";
  import GameBoard from "../game/GameBoard.svelte";
  import { pointerMarks } from "../game/move-marks";
  import { t } from "../text/later";
  import { SIDE_PLAYERS } from "../text/player";

  const props: { variant: string; name: ExampleName } = $props();
  const { variant, name } = untrack(() => props);
  const id = $props.id();
  const { position, move } = EXAMPLES[name];
  const start = newGame(variant, position);
  const display = new GameDisplay(start, browser);
  let refusal: string | null = $state(null);

  const commentary = $derived.by(() => {
    const { scene, view, steps } = display;
    if (scene.frame) return caption(scene.frame, steps, SIDE_PLAYERS);
    if (refusal) return refusal;
    if (!view.game.moves) return t.rules.play(move);
    return t.paragraph([moveStory(view.game, steps, SIDE_PLAYERS), endingStory(view, SIDE_PLAYERS)]);
  });

  function press(hole: number): void {
    if (display.isAnimating) {
      display.skip();
      return;
    }
    refusal = refusalText(display.view, hole);
    if (!refusal) display.animate(withMoves(display.game, letter(hole)));
  }

  function reset(): void {
    refusal = null;
    display.show(start);
  }
</script>

<section class="card" aria-labelledby={id}>
  <h3 {id}>{t.rules.examples[name]}</h3>
  <div class="board">
    <GameBoard {display} acceptsMoves marks={display.game.moves ? {} : pointerMarks(move)} onpress={press} />
  </div>
  <div class="foot">
    <p aria-live={display.isAnimating ? "off" : "polite"}>{commentary}</p>
    <button type="button" onclick={reset}>{t.rules.reset}</button>
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 0.6rem;
    padding: 0.6rem;
  }
  .board {
    aspect-ratio: 2.6;
  }
  .foot {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: 3.6em;
  }
  p {
    flex: 1;
    line-height: 1.2;
  }
</style>
