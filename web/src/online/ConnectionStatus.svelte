<!-- A dot while the connection is live, and words when it is not. -->
<script lang="ts">
  import { t } from "../text";
  import { connectionText } from "./commentary";
  import type { Connection } from "./connection.svelte";

  const { connection }: { connection: Connection } = $props();
</script>

<p class="connection {connection.state}" role="status" title={t.online.connection[connection.state]}>
  <span class={{ unseen: connection.state === "live" }}>{connectionText(connection)}</span>
</p>

<style>
  .connection {
    position: absolute;
    top: 1.2rem;
    right: 0.4rem;
    z-index: 1;
    min-width: 0.6rem;
    max-width: 90%;
    min-height: 0.6rem;
    border-radius: 0.7rem;
    background: var(--good);
  }
  .connection:not(.live) {
    top: 3rem;
    padding: 0.2rem 0.7rem;
    background: var(--bad);
    color: var(--page);
    font-size: 0.85rem;
    font-weight: 700;
  }
</style>
