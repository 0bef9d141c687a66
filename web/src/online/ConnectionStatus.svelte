<!-- A dot for the connection, and words once it is lost. -->
<script lang="ts">
  import { t } from "../text/later";
  import { connectionText } from "./commentary";
  import type { Connection } from "./connection.svelte";

  const { connection, isTimeRunning }: { connection: Connection; isTimeRunning: boolean } = $props();
  const warning = $derived(connection.state === "lost" && isTimeRunning ? t.online.timeRuns : "");
</script>

<p class="connection {connection.state}" role="status" title={t.online.connection[connection.state]}>
  <span class={{ unseen: connection.state !== "lost" }}
    >{t.paragraph([connectionText(connection), warning])}</span
  >
</p>

<style>
  .connection {
    padding: 0.1rem 0.7rem;
    border-radius: 0.7rem;
    background: var(--bad);
    color: var(--page);
    font-size: 0.85rem;
    font-weight: 700;
    text-align: center;
  }
  .live,
  .connecting {
    position: absolute;
    right: 0;
    bottom: 1rem;
    width: 0.6rem;
    height: 0.6rem;
    padding: 0;
    background: var(--good);
  }
  .connecting {
    background: var(--faint);
  }
</style>
