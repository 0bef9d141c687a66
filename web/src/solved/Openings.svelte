<!-- A board on which to play both sides from the start, and see what each move is worth. -->
<script lang="ts">
  import { browser } from "../browser";
  import { letter, newGame, USUAL_RULES, upTo, withMoves } from "../core/game";
  import { GameDisplay } from "../game/display.svelte";
  import { linkTo } from "../state/link";
  import { navigate } from "../state/route.svelte";
  import { t } from "../text/later";
  import Tool from "../ui/Tool.svelte";
  import ValuedBoard from "./ValuedBoard.svelte";

  const display = new GameDisplay(newGame(USUAL_RULES), browser);
  const { game } = $derived(display);
  const ply = $derived(game.moves.length);
</script>

<ValuedBoard
  title={t.solved.openings}
  {display}
  onmove={(hole) => display.animate(withMoves(game, letter(hole)))}
>
  {#snippet tools()}
    <Tool
      icon="first"
      label={t.analysis.first}
      enabled={ply > 0}
      onclick={() => display.show(upTo(game, 0))}
    />
    <Tool
      icon="back"
      label={t.analysis.back}
      enabled={ply > 0}
      onclick={() => display.show(upTo(game, ply - 1))}
    />
    <Tool icon="graph" label={t.thisGame.analyse} onclick={() => navigate(linkTo("analysis", { game }))} />
  {/snippet}
</ValuedBoard>
