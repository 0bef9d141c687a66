<!-- Replays the last move, or skips the one that is playing. They are two, so neither changes its meaning. -->
<script lang="ts">
  import { t } from "../text";
  import Tool from "../ui/Tool.svelte";
  import type { GameDisplay } from "./display.svelte";

  const { display }: { display: GameDisplay } = $props();
</script>

<Tool
  icon="replay"
  label={t.play.replay}
  enabled={display.game.moves !== ""}
  onclick={() => display.replay()}
/>
<Tool icon="skip" label={t.play.skip} enabled={display.isAnimating} onclick={() => display.skip()} />
