<script lang="ts">
  import { untrack } from "svelte";
  import Board from "../board/Board.svelte";
  import { Scene } from "../board/scene.svelte";
  import { caption, ending, moveStory } from "../board/story";
  import { holeOf, letter, newGame, withMoves } from "../core/game";
  import { t } from "../text";
  import { EXAMPLES, type ExampleName } from "./examples";

  const { variant, name }: { variant: string; name: ExampleName } = $props();
  const { position, move } = $derived(EXAMPLES[name]);
  const start = $derived(newGame(variant, position));
  const scene = untrack(() => new Scene(start));
  const id = $props.id();
  let refusal = $state("");
  const told = $derived(
    `${moveStory(scene.view, scene.steps, t.sides)} ${ending(scene.view, t.sides)}`.trim(),
  );

  function press(hole: number): void {
    const why = scene.view.refusals[hole];
    refusal = why && !scene.busy ? t.refusals[why](letter(hole)) : "";
    if (scene.busy) scene.skip();
    else if (!why) scene.play(withMoves(scene.game, letter(hole)));
  }

  function reset(): void {
    refusal = "";
    scene.jump(start);
  }

  $effect(() => () => scene.skip());
</script>

<section class="card" aria-labelledby={id}>
  <h3 {id}>{t.rules.examples[name]}</h3>
  <div class="board">
    <Board
      {scene}
      active
      marks={scene.game.moves ? {} : { [holeOf(move)]: { kind: "pointer", ring: true } }}
      onhole={press}
    />
  </div>
  <div class="foot">
    <p aria-live={scene.busy ? "off" : "polite"}>
      {scene.moment ? caption(scene.moment, scene.steps, t.sides) : refusal || told || t.rules.play(move)}
    </p>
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
