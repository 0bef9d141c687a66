<!-- The offer of the large endgame tables, with their size, and the progress of their download. -->
<script lang="ts">
  import { t } from "../text/later";
  import { LARGE_BYTES } from "./device-tables.svelte";
  import { proofSources } from "./sources";

  interface Props {
    /** Without it, nothing shows if the device had them already. */
    offersRemoval?: boolean;
    onready?: () => void;
  }

  const { offersRemoval = false, onready }: Props = $props();
  const { tables } = proofSources;
  const megabytes = Math.round(LARGE_BYTES / 1_000_000);

  let wasAsked = $state(false);

  tables.lookForLarge();

  async function download(): Promise<void> {
    wasAsked = true;
    const isReady = await tables.downloadLarge();
    if (isReady) onready?.();
  }
</script>

{#if tables.large === "absent" || tables.large === "failed"}
  <div class="row">
    {#if tables.large === "failed"}
      <p class="problem" role="alert">{t.proving.failed}</p>
    {:else}
      <p class="faint">{t.proving.offer}</p>
    {/if}
    <button type="button" onclick={download}>{t.proving.download(megabytes)}</button>
  </div>
{:else if tables.large === "downloading"}
  <div class="row">
    <label class="faint"
      >{t.proving.downloading(megabytes)}<progress value={tables.progress}></progress></label
    >
    <button type="button" onclick={() => tables.removeLarge()}>{t.review.cancel}</button>
  </div>
{:else if tables.large === "unkept"}
  <p class="faint">{t.proving.unkept}</p>
{:else if tables.large === "kept" && (offersRemoval || wasAsked)}
  <div class="row">
    <p class="faint" role="status">{t.proving.kept(megabytes)}</p>
    <button type="button" onclick={() => tables.removeLarge()}>{t.proving.remove}</button>
  </div>
{/if}

<style>
  .row {
    gap: 0.2rem 0.5rem;
  }
  p,
  label {
    flex: 1 1 14rem;
    line-height: 1.2;
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }
  button {
    min-height: 2.4rem;
  }
</style>
