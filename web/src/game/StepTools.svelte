<!-- Stepping through a game, by touch and by keys. -->
<script lang="ts">
  import { t } from "../text/later";
  import { usesKeyboard } from "../ui/focus.svelte";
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

  /** Without `offersEnds`, only the keys go to the start and the end. */
  const { cursor, offersEnds = true }: { cursor: Cursor; offersEnds?: boolean } = $props();

  /** For someone who came to the board by Tab, the arrows move between its holes. */
  function belongsToBoard({ key, target }: KeyboardEvent): boolean {
    const isOnBoard = target instanceof Element && target.closest(".board") !== null;
    return key.startsWith("Arrow") && isOnBoard && usesKeyboard();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isPlainKey(event) || belongsToBoard(event)) return;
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

<svelte:window onkeydowncapture={onkeydown} />

{#if offersEnds}
  <Tool icon="first" label={t.analysis.first} enabled={cursor.canGoBack} onclick={() => cursor.goToStart()} />
{/if}
<Tool icon="back" label={t.analysis.back} enabled={cursor.canGoBack} onclick={() => cursor.goBack()} />
<Tool
  icon="forward"
  label={t.analysis.forward}
  enabled={cursor.canGoForward}
  onclick={() => cursor.goForward()}
/>
{#if offersEnds}
  <Tool icon="last" label={t.analysis.last} enabled={cursor.canGoForward} onclick={() => cursor.goToEnd()} />
{/if}
