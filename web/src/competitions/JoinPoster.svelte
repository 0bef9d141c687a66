<!-- How to join: the QR code, or the address and the code. It takes its size from the text around it. -->
<script lang="ts">
  import type { CompetitionView } from "../generated/server";
  import { isLoopback } from "../online/address";
  import QrCode from "../online/QrCode.svelte";
  import { t } from "../text/later";
  import { appAddress, joinAddress } from "./addresses";

  const { competition }: { competition: CompetitionView } = $props();
</script>

{#await appAddress() then base}
  <div class="poster">
    {#if !isLoopback(base)}
      <div class="qr"><QrCode url="{base}#/e/{competition.id}" /></div>
    {/if}
    <div>
      <p>{t.competitions.scanOrOpen}</p>
      <p class="address">{joinAddress(base)}</p>
      <p>{t.competitions.andType}</p>
      <p class="code">{competition.code}</p>
    </div>
  </div>
  {#if isLoopback(base)}
    <p class="problem">{t.competitions.onlyHere}</p>
  {/if}
{:catch}
  <p class="problem">{t.app.unreachable}</p>
{/await}

<style>
  .poster {
    display: flex;
    flex-wrap: wrap;
    gap: 1em;
    align-items: center;
    justify-content: center;
    text-align: center;
  }
  .qr {
    width: 11em;
  }
  .address {
    font-size: 1.2em;
    font-weight: 700;
  }
  .code {
    color: var(--accent);
    font-size: 2.6em;
    font-weight: 700;
    letter-spacing: 0.1em;
    line-height: 1.1;
  }
</style>
