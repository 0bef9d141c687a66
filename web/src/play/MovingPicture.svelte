<!-- A small, silent picture of one move. It plays a few times, and then rests on its capture. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { browser } from "../browser";
  import { upTo } from "../core/game";
  import type { GameText } from "../core/wire";
  import { GameDisplay } from "../game/display.svelte";
  import GameBoard from "../game/GameBoard.svelte";
  import { prefersReducedMotion } from "../state/settings.svelte";

  const SHOWINGS = 3;
  /** In milliseconds. */
  const PAUSE_BEFORE = 700;
  const PAUSE_AFTER = 1400;

  const { game }: { game: GameText } = $props();
  const display = new GameDisplay(
    untrack(() => game),
    { ...browser, speed: () => "normal", playSound: () => {} },
  );

  async function showRepeatedly(signal: AbortSignal): Promise<void> {
    for (let showing = 0; showing < SHOWINGS && !signal.aborted; showing++) {
      display.show(upTo(game, 0));
      await browser.timer.sleep(PAUSE_BEFORE);
      if (signal.aborted) return;
      await display.animate(game);
      await browser.timer.sleep(PAUSE_AFTER);
    }
  }

  onMount(() => {
    const showing = new AbortController();
    if (!prefersReducedMotion.current) showRepeatedly(showing.signal);
    return () => showing.abort();
  });
</script>

<div aria-hidden="true"><GameBoard {display} /></div>

<style>
  div {
    aspect-ratio: 3.3;
  }
</style>
