<!-- One player's clock. It counts down by itself, with or without a connection, as the server's does. -->
<script lang="ts">
  import { browser } from "../browser";
  import type { Side } from "../core/wire";
  import { t } from "../text/later";
  import type { RemoteGame } from "./api";
  import { clockFace, readClock } from "./clock";

  interface Props {
    remote: RemoteGame;
    /** When the server gave `remote`. */
    receivedAt: number;
    side: Side;
  }

  const LOW_SECONDS = 10;
  const TICK_MILLISECONDS = 200;

  const { remote, receivedAt, side }: Props = $props();
  let now = $state(browser.timer.now());
  const reading = $derived(readClock(remote, side, Math.max(0, now - receivedAt)));
  const isRunning = $derived(reading?.isRunning);
  const isLow = $derived(reading?.isRunning && reading.seconds <= LOW_SECONDS);

  $effect(() => {
    if (!isRunning) return;
    const ticking = setInterval(() => (now = browser.timer.now()), TICK_MILLISECONDS);
    return () => clearInterval(ticking);
  });
</script>

{#if reading}
  <span class={{ low: isLow }} role="timer">{clockFace(reading.seconds)}</span>
  <span class="unseen" role="status">{isLow ? t.online.lowOnTime(side) : ""}</span>
{/if}

<style>
  [role="timer"] {
    color: var(--ink);
    font-size: 1.2em;
    font-weight: 700;
    line-height: 1;
  }
  [role="timer"].low {
    color: var(--bad);
  }
</style>
