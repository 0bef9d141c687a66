<!-- Stepping through a game, by touch and by keys. -->
<script lang="ts">
  import { t } from "../text";
  import { isPlainKey } from "../ui/keys";
  import Tool from "../ui/Tool.svelte";

  interface Cursor {
    readonly canGoBack: boolean;
    readonly canGoForward: boolean;
    goToStart(): void;
    goBack(): void;
    goForward(): void;
    goToEnd(): void;
    /** For a game that has variations. */
    goToSibling?(offset: number): void;
  }

  const { cursor }: { cursor: Cursor } = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (!isPlainKey(event)) return;
    const { key } = event;
    if (key === "Home") cursor.goToStart();
    else if (key === "End") cursor.goToEnd();
    else if (key === "ArrowLeft" && cursor.canGoBack) cursor.goBack();
    else if (key === "ArrowRight" && cursor.canGoForward) cursor.goForward();
    else if (key === "ArrowUp" && cursor.goToSibling) cursor.goToSibling(-1);
    else if (key === "ArrowDown" && cursor.goToSibling) cursor.goToSibling(1);
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<Tool icon="first" label={t.analysis.first} enabled={cursor.canGoBack} onclick={() => cursor.goToStart()} />
<Tool icon="back" label={t.analysis.back} enabled={cursor.canGoBack} onclick={() => cursor.goBack()} />
<Tool
  icon="forward"
  label={t.analysis.forward}
  enabled={cursor.canGoForward}
  onclick={() => cursor.goForward()}
/>
<Tool icon="last" label={t.analysis.last} enabled={cursor.canGoForward} onclick={() => cursor.goToEnd()} />
