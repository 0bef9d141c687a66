<!-- My games: those online, and then those on this device. -->
<script lang="ts">
  import UnsavedWarning from "../backup/UnsavedWarning.svelte";
  import { t } from "../text/later";
  import Page from "../ui/Page.svelte";
  import LocalGames from "./LocalGames.svelte";
  import OnlineGames from "./OnlineGames.svelte";
</script>

<Page title={t.pages.games}>
  <UnsavedWarning />
  <OnlineGames />
  <LocalGames />
  <a href="#/backup">{t.backup.link}</a>
</Page>
