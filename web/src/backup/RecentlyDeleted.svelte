<!-- What is in the bin, to put back or to delete for good. -->
<script lang="ts">
  import { browser } from "../browser";
  import { Bin, DAYS_IN_BIN } from "../state/bin";
  import { live } from "../state/live";
  import { t } from "../text/later";
  import Dialog from "../ui/Dialog.svelte";
  import ListedItem from "../ui/ListedItem.svelte";
  import { putBackAndTell } from "./deletion";

  interface Props {
    /** Whether the visitor came for this part of the page. */
    isSought: boolean;
  }

  const { isSought }: Props = $props();
  const bin = new Bin(browser.persistence);
  const items = $derived(live(() => bin.list()));
  let isAsking = $state(false);

  function scrollTo(heading: HTMLElement): void {
    heading.scrollIntoView();
  }

  function emptyBin(): void {
    isAsking = false;
    for (const item of items) bin.discard(item);
  }
</script>

<h2 {@attach isSought && scrollTo}>{t.backup.bin}</h2>
<p class="faint">{t.backup.aboutBin(DAYS_IN_BIN)}</p>
{#if items.length > 0}
  <ul class="plain stack">
    {#each items as item (item.id)}
      <ListedItem title={item.title} details={t.backup.keptSince(new Date(item.deleted))}>
        <button type="button" onclick={() => putBackAndTell(item)}>{t.backup.putBack}</button>
      </ListedItem>
    {/each}
  </ul>
  <button type="button" onclick={() => (isAsking = true)}>{t.backup.empty}</button>
{/if}

{#if isAsking}
  <Dialog title={t.backup.reallyEmpty(items.length)} onclose={() => (isAsking = false)}>
    <button type="button" onclick={emptyBin}>{t.backup.deleteForGood}</button>
    <button type="button" class="primary" onclick={() => (isAsking = false)}>{t.backup.keep}</button>
  </Dialog>
{/if}
