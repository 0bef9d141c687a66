<script lang="ts">
  import type { Scene } from "../board/scene.svelte";
  import { t } from "../text";
  import Tool from "./Tool.svelte";

  const { scene }: { scene: Scene } = $props();
</script>

<Tool
  icon={scene.busy ? "skip" : "replay"}
  label={scene.busy ? t.play.skip : t.play.replay}
  enabled={scene.game.moves !== ""}
  onclick={() => (scene.busy ? scene.skip() : scene.replay())}
/>
