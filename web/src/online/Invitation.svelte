<!-- An address in the app, as a code to scan and a link to send. -->
<script lang="ts">
  import { encode } from "uqr";
  import { t } from "../text";
  import ShareLink from "../ui/ShareLink.svelte";
  import { addressFor } from "./api";

  const { route, label }: { route: string; label: string } = $props();

  function squares(rows: boolean[][]): string {
    return rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  }
</script>

{#await addressFor(route) then { url, isLocal }}
  {const { size, data } = $derived(encode(url, { border: 4, ecc: "M" }))}
  {#if isLocal}
    <p class="problem">{t.online.onlyHere}</p>
  {:else}
    <svg viewBox="0 0 {size} {size}" role="img" aria-label={t.online.code} shape-rendering="crispEdges">
      <path d={squares(data)} />
    </svg>
  {/if}
  <ShareLink {url} {label} />
{:catch}
  <p class="problem">{t.online.unreachable}</p>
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
