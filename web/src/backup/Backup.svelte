<!-- The page at `#/backup`: everything to a file and back. `#/backup/deleted` opens it at the bin. -->
<script lang="ts">
  import { browser } from "../browser";
  import { downloadFile } from "../platform/download";
  import { dayOf } from "../state/days";
  import type { Route } from "../state/route.svelte";
  import { reloadSettings } from "../state/settings.svelte";
  import { t } from "../text/later";
  import FileButton from "../ui/FileButton.svelte";
  import Page from "../ui/Page.svelte";
  import { backupText, restoreBackup } from "./backup-file";
  import RecentlyDeleted from "./RecentlyDeleted.svelte";
  import UnsavedWarning from "./UnsavedWarning.svelte";

  const { route }: { route: Route } = $props();
  let result = $state.raw<Awaited<ReturnType<typeof restoreBackup>> | null>(null);
  let isAllStored = $state(true);

  // They are worded as they are shown, since the file's settings may change the language.
  const report = $derived.by(() => {
    if (result === null || typeof result === "string") return "";
    return result.addsAnything ? t.backup.restored(result.games, result.studies) : t.backup.nothingNew;
  });
  const problem = $derived.by(() => {
    if (result === null) return "";
    if (typeof result === "string") return t.backup.problems[result];
    const damage = result.unreadable > 0 ? t.backup.damaged(result.unreadable) : "";
    return t.paragraph([damage, isAllStored ? "" : t.backup.notKept]);
  });

  function save(): void {
    downloadFile(`ayoayo-backup-${dayOf(new Date())}.json`, backupText(browser.persistence));
  }

  async function restore(file: File): Promise<void> {
    result = null;
    result = await restoreBackup(file, browser);
    isAllStored = !browser.persistence.texts.hasUnsaved;
    reloadSettings();
  }
</script>

<Page title={t.pages.backup}>
  <UnsavedWarning />
  <p>{t.backup.about}</p>
  {#await navigator.storage?.persisted?.() then isProtected}
    {#if !isProtected}
      <p class="faint">{t.backup.mayBeCleared}</p>
    {/if}
  {/await}
  <button type="button" class="primary" onclick={save}>{t.backup.save}</button>
  <p class="faint">{t.backup.private}</p>
  <FileButton label={t.backup.restore} onchoose={restore} />
  <div>
    <p class="faint">{t.backup.aboutRestore}</p>
    <p role="status"><b>{report}</b></p>
    <p class="problem" role="alert">{problem}</p>
  </div>
  <RecentlyDeleted isSought={route.parts[0] === "deleted"} />
</Page>
