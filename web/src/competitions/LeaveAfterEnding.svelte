<!-- Takes a player back to their competition's page, a moment after they have seen their game end. -->
<script lang="ts">
  import { browser } from "../browser";
  import type { GameDisplay } from "../game/display.svelte";
  import { redirect } from "../state/route.svelte";

  interface Props {
    display: GameDisplay;
    /** By the server's word, and not just on a board that shows a move still on its way. */
    isOver: boolean;
    eventId: string;
    hasDialogOpen: boolean;
  }

  /** In milliseconds. */
  const TIME_TO_SEE_ENDING = 4000;

  const { display, isOver, eventId, hasDialogOpen }: Props = $props();
  const hasEnded = $derived(isOver && !display.isAnimating);
  /** Someone who opens a finished game wants to see it. */
  let wasPlaying = false;

  $effect(() => {
    if (!hasEnded) wasPlaying = true;
    if (hasEnded && wasPlaying && !hasDialogOpen) {
      return browser.timer.after(TIME_TO_SEE_ENDING, () => redirect(`#/e/${eventId}`));
    }
  });
</script>
