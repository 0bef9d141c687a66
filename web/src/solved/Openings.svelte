<!-- A board on which to play both sides from the start, and see what each move is worth. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { browser } from "../browser";
  import { letter, newGame, USUAL_RULES, upTo, withMoves } from "../core/game";
  import { GameDisplay } from "../game/display.svelte";
  import { addressWith, linkTo, readMoves } from "../state/link";
  import { navigate, rewriteAddress } from "../state/route.svelte";
  import { t } from "../text/later";
  import Tool from "../ui/Tool.svelte";
  import ValuedBoard from "./ValuedBoard.svelte";

  const { query }: { query: URLSearchParams } = $props();
  const start = newGame(USUAL_RULES);
  const reading = untrack(() =>
    query.toString() === "" ? { game: start } : readMoves(query, browser.rules),
  );
  const display = new GameDisplay("game" in reading ? reading.game : start, browser);
  const { game } = $derived(display);
  const ply = $derived(game.moves.length);

  // So that a reload, or Back from Analysis, finds the same moves.
  $effect(() => rewriteAddress(game.moves ? addressWith("solved", { moves: game.moves }) : "#/solved"));
</script>

{#if "problem" in reading}
  <p class="problem" role="alert">{reading.problem}</p>
{/if}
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
