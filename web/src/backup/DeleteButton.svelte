<!-- Moves a stored thing to the bin. If there is no room for it there, it asks what to do. -->
<script lang="ts">
  import { browser } from "../browser";
  import { t } from "../text/later";
  import Dialog from "../ui/Dialog.svelte";
  import { deleteWithUndo } from "./deletion";

  interface Props {
    /** What it is stored under. */
    name: string;
    title: string;
  }

  const { name, title }: Props = $props();
  let isAsking = $state(false);

  function moveToBin(): void {
    const result = deleteWithUndo(name, title);
    isAsking = result === "noRoom";
  }

  function deleteForGood(): void {
    isAsking = false;
    browser.persistence.texts.remove(name);
  }
</script>

<button type="button" onclick={moveToBin}>{t.games.delete}</button>

{#if isAsking}
  <Dialog title={t.backup.reallyDelete} onclose={() => (isAsking = false)}>
    <p>
      <b><bdi>{title}</bdi></b>
    </p>
    <p>{t.backup.noRoomToDelete}</p>
    <button type="button" onclick={deleteForGood}>{t.backup.deleteForGood}</button>
    <button type="button" class="primary" onclick={() => (isAsking = false)}>{t.backup.keepOne}</button>
  </Dialog>
{/if}
