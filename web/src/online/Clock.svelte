<script lang="ts">
  import type { Side } from "../core/wire";
  import { t } from "../text";
  import type { Remote } from "./api";

  interface Props {
    clock: NonNullable<Remote["clock"]>;
    heardAt: number;
    side: Side;
    /** With no connection, nobody knows whether the clock is running. */
    isLive: boolean;
  }

  const LOW = 10;

  const { clock, heardAt, side, isLive }: Props = $props();
  let now = $state(performance.now());
  const isRunning = $derived(clock.running === side && isLive);
  const spent = $derived(clock.running === side ? Math.max(0, now - heardAt - clock.delay) : 0);
  const seconds = $derived(Math.max(0, Math.ceil((clock.left[side] - spent) / 1000)));

  $effect(() => {
    const timer = isRunning ? window.setInterval(() => (now = performance.now()), 200) : undefined;
    return () => clearInterval(timer);
  });
</script>

<span class={{ low: isRunning && seconds <= LOW }} role="timer"
  >{Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}</span
>
<span class="unseen" role="status"
  >{isRunning && seconds <= LOW ? t.online.lowOnTime(t.sides[side]) : ""}</span
>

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
