<!-- An address in the app, as a QR code to scan and a link to send. -->
<script lang="ts">
  import { encode } from "uqr";
  import { serverInfo } from "../core/server";
  import { t } from "../text/later";
  import ShareLink from "../ui/ShareLink.svelte";
  import { isLoopback, shareableBase } from "./address";

  /** `hash` is the part of the address from its `#`. */
  const { hash, label }: { hash: string; label: string } = $props();

  function darkSquares(rows: boolean[][]): string {
    return rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  }
</script>

{#await serverInfo() then addresses}
  {const url = $derived(shareableBase(addresses, location.href) + hash)}
  {#if isLoopback(url)}
    <p class="problem">{t.online.onlyHere}</p>
  {:else}
    {const { size, data } = $derived(encode(url, { border: 4, ecc: "M" }))}
    <svg viewBox="0 0 {size} {size}" role="img" aria-label={t.online.code} shape-rendering="crispEdges">
      <path d={darkSquares(data)} />
    </svg>
  {/if}
  <ShareLink {url} {label} />
{:catch}
  <p class="problem">{t.app.unreachable}</p>
{/await}

<style>
  svg {
    width: min(14rem, 38vh);
    margin: 0 auto;
    border-radius: 0.5rem;
    background: #fff;
    forced-color-adjust: none;
  }
</style>
