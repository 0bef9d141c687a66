<script lang="ts">
  import { t } from "../text";

  const { url, label }: { url: string; label: string } = $props();
  let field: HTMLInputElement;
  let outcome = $state("");

  async function copy(): Promise<void> {
    field.select();
    // Plain HTTP has no clipboard interface, but still has the old command.
    const copied = await (navigator.clipboard?.writeText(url).then(() => true) ?? Promise.reject()).catch(
      () => document.execCommand("copy"),
    );
    outcome = copied ? t.link.copied : t.link.copyByHand;
  }

  // It is refused when the player changes their mind, which needs no word.
  const share = (): Promise<void> => navigator.share({ url }).catch(() => {});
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
  <span role="status">{outcome}</span>
</div>
