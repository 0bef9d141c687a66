<!-- What a competition adds to a player's game: it passes a shared phone to and fro, and moves on at the end. -->
<script lang="ts">
  import { browser } from "../browser";
  import type { GameDisplay } from "../game/display.svelte";
  import type { Session } from "../online/session.svelte";
  import { redirect } from "../state/route.svelte";
  import { board } from "./next-games";

  interface Props {
    session: Session;
    display: GameDisplay;
    eventId: string;
    hasDialogOpen: boolean;
  }

  /** In milliseconds. */
  const TIME_TO_SEE_ENDING = 4000;

  const { session, display, eventId, hasDialogOpen }: Props = $props();
  const isAtRest = $derived(!display.isAnimating && session.moves.pending === null);
  const hasEnded = $derived(isAtRest && display.view.outcome !== null);
  /** Someone who opens a finished game wants to see it. */
  let wasPlaying = false;

  $effect(() => {
    if (!hasEnded) wasPlaying = true;
    board.isInUse = wasPlaying;
    if (!hasEnded || !wasPlaying) return;
    return browser.timer.after(TIME_TO_SEE_ENDING, () => {
      board.isInUse = false;
      if (!hasDialogOpen) redirect(`#/e/${eventId}`);
    });
  });

  $effect(() => {
    if (isAtRest && !hasEnded && session.seat?.spare?.side === display.view.turn) session.switchSeat();
  });
</script>
