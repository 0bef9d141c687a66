<!-- One player's clock. It counts down by itself between the server's messages. -->
<script lang="ts">
  import { browser } from "../browser";
  import type { Side } from "../core/wire";
  import type { ClockView } from "../generated/server";
  import { t } from "../text/later";
  import { minutesAndSeconds, secondsLeft } from "./clock";

  interface Props {
    clock: ClockView;
    /** When the server gave `clock`. */
    receivedAt: number;
    side: Side;
    /** With no connection, nobody knows whether the clock is running. */
    isConnected: boolean;
  }

  const LOW_SECONDS = 10;
  const TICK_MILLISECONDS = 200;

  const { clock, receivedAt, side, isConnected }: Props = $props();
  let now = $state(browser.timer.now());
  const isRunning = $derived(clock.running === side && isConnected);
  const seconds = $derived(secondsLeft(clock, side, now - receivedAt));
  const isLow = $derived(isRunning && seconds <= LOW_SECONDS);

  $effect(() => {
    if (!isRunning) return;
    const ticking = setInterval(() => (now = browser.timer.now()), TICK_MILLISECONDS);
    return () => clearInterval(ticking);
  });
</script>

<span class={{ low: isLow }} role="timer">{minutesAndSeconds(seconds)}</span>
<span class="unseen" role="status">{isLow ? t.online.lowOnTime(side) : ""}</span>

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
