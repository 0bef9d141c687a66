<!-- A game in which neither player ever errs, to step through. -->
<script lang="ts">
  import { browser } from "../browser";
  import { newGame, USUAL_RULES, upTo, withMoves } from "../core/game";
  import { GameDisplay } from "../game/display.svelte";
  import { t } from "../text/later";
  import Tool from "../ui/Tool.svelte";
  import ValuedBoard from "./ValuedBoard.svelte";

  /** The engine's book has each of its positions, so their values are proved at once. */
  const GAME = withMoves(newGame(USUAL_RULES), "CfBbEaDdFaBeCeDcEcBbAfAdFdEbBeBaAbC");

  const display = new GameDisplay(upTo(GAME, 0), browser);
  const ply = $derived(display.game.moves.length);
  const canGoBack = $derived(ply > 0);
  const canGoForward = $derived(ply < GAME.moves.length);

  function goForward(): void {
    display.advanceTo(upTo(GAME, ply + 1));
  }
</script>

<ValuedBoard title={t.solved.perfectGame} {display} next={GAME.moves[ply]} onmove={goForward}>
  {#snippet tools()}
    <Tool
      icon="first"
      label={t.analysis.first}
      enabled={canGoBack}
      onclick={() => display.show(upTo(GAME, 0))}
    />
    <Tool
      icon="back"
      label={t.analysis.back}
      enabled={canGoBack}
      onclick={() => display.show(upTo(GAME, ply - 1))}
    />
    <Tool
      icon="forward"
      label={t.analysis.forward}
      enabled={canGoForward}
      primary={canGoForward}
      onclick={goForward}
    />
    <Tool icon="last" label={t.analysis.last} enabled={canGoForward} onclick={() => display.show(GAME)} />
  {/snippet}
</ValuedBoard>
