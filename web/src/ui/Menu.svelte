<!-- The pages that are not in the bar, and the settings. -->
<script lang="ts">
  import { t } from "../text/later";
  import Dialog from "./Dialog.svelte";
  import Settings from "./Settings.svelte";

  const PAGES = ["friend", "games", "analysis", "studies", "rules", "backup"] as const;

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t.app.name} {onclose}>
  <nav class="tiles" aria-label={t.app.menu}>
    {#each PAGES as page (page)}
      <a class="button" href="#/{page}" onclick={onclose}>{t.pages[page]}</a>
    {/each}
  </nav>
  <Settings />
</Dialog>
