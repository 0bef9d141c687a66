<!-- An address in the app, as a QR code to scan and a link to send. -->
<script lang="ts">
  import { serverInfo } from "../core/server";
  import { t } from "../text/later";
  import ShareLink from "../ui/ShareLink.svelte";
  import { isLoopback, shareableBase } from "./address";
  import QrCode from "./QrCode.svelte";

  /** `hash` is the part of the address from its `#`. */
  const { hash, label }: { hash: string; label: string } = $props();
</script>

{#await serverInfo() then addresses}
  {const url = $derived(shareableBase(addresses, location.href) + hash)}
  {#if isLoopback(url)}
    <p class="problem">{t.online.onlyHere}</p>
  {:else}
    <div><QrCode {url} /></div>
  {/if}
  <ShareLink {url} {label} />
{:catch}
  <p class="problem">{t.app.unreachable}</p>
{/await}

<style>
  div {
    width: min(14rem, 38vh);
    margin: 0 auto;
  }
</style>
