<!-- A link to copy, or to send through the device's own sharing. -->
<script lang="ts">
  import { t } from "../text/later";

  interface Props {
    url: string;
    label: string;
    /** It goes with the link when that is sent. */
    message?: string;
  }

  const { url, label, message }: Props = $props();
  let field: HTMLInputElement;
  let status = $state("");

  async function copy(): Promise<void> {
    field.select();
    try {
      await navigator.clipboard.writeText(url);
      status = t.link.copied;
    } catch {
      // Plain HTTP has no clipboard interface, but still has the old command.
      status = document.execCommand("copy") ? t.link.copied : t.link.copyByHand;
    }
  }

  function share(): void {
    // It rejects when the player changes their mind, which needs no word.
    navigator.share({ url, text: message }).catch(() => {});
  }
</script>

<label class="field">
  <span>{label}</span>
  <input bind:this={field} readonly value={url} onfocus={() => field.select()}>
</label>
<div class="row">
  <button type="button" class="primary" onclick={copy}>{t.link.copy}</button>
  {#if "share" in navigator}
    <button type="button" onclick={share}>{t.link.share}</button>
  {/if}
  <span role="status">{status}</span>
</div>
