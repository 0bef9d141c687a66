<!-- The page at `#/studies`: every study on this device, to open or delete. -->
<script lang="ts">
  import DeleteButton from "../backup/DeleteButton.svelte";
  import UnsavedWarning from "../backup/UnsavedWarning.svelte";
  import { browser } from "../browser";
  import { titleOf } from "../game/rule-sets";
  import { live } from "../state/live";
  import { t } from "../text/later";
  import ListedItem from "../ui/ListedItem.svelte";
  import Page from "../ui/Page.svelte";
  import { Studies } from "./stored-study";
  import { studyTitle } from "./study-tags";

  const stored = new Studies(browser);
  const studies = $derived(live(() => stored.list()));
</script>

<Page title={t.pages.studies}>
  <UnsavedWarning />
  <a class="button primary" href="#/analysis/new">{t.studies.new}</a>
  {#if studies.length > 0}
    <ul class="plain stack">
      {#each studies as study (study.id)}
        {const title = $derived(studyTitle(study))}
        {const { game } = $derived(study.record)}
        <ListedItem
          {title}
          details={t.games.about(titleOf(game.rules), game.moves.length, new Date(study.changed))}
        >
          <a class="button" href="#/analysis/{study.id}">{t.games.open}</a>
          <DeleteButton name={stored.nameOf(study.id)} {title} />
        </ListedItem>
      {/each}
    </ul>
  {:else}
    <p>{t.studies.none}</p>
  {/if}
  <a href="#/backup">{t.backup.link}</a>
</Page>
