<!-- A small moving picture of one move. It plays a few times, and then rests on its capture. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Board from "../board/Board.svelte";
  import { pause, Scene } from "../board/scene.svelte";
  import { upTo } from "../core/game";
  import type { GameText } from "../core/wire";
  import { wantsStillness } from "../state/settings.svelte";

  const SHOWINGS = 3;

  const { game }: { game: GameText } = $props();
  const scene = untrack(() => new Scene(game, "normal"));

  onMount(() => {
    let showings = wantsStillness.current ? 0 : SHOWINGS;
    (async () => {
      for (; showings > 0; showings--) {
        scene.jump(upTo(game, 0));
        await pause(700);
        if (showings > 0) await scene.play(game);
        await pause(1400);
      }
    })();
    return () => {
      showings = 0;
      scene.skip();
    };
  });
</script>

<div aria-hidden="true"><Board {scene} /></div>

<style>
  div {
    aspect-ratio: 3.3;
  }
</style>
