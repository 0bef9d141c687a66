<!-- Skips the move that is playing, or else replays the last one. It stays one button, to keep the focus. -->
<script lang="ts">
  import { t } from "../text";
  import Tool from "../ui/Tool.svelte";
  import type { GameDisplay } from "./display.svelte";

  const { display }: { display: GameDisplay } = $props();

  function skipOrReplay(): void {
    if (display.isAnimating) display.skip();
    else display.replay();
  }
</script>

<Tool
  icon={display.isAnimating ? "skip" : "replay"}
  label={display.isAnimating ? t.play.skip : t.play.replay}
  enabled={display.game.moves !== ""}
  onclick={skipOrReplay}
/>
