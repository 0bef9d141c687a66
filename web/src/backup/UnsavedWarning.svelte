<!-- Says that some work lives only in memory, for as long as it does. -->
<script lang="ts">
  import { browser } from "../browser";
  import { live } from "../state/live";
  import { t } from "../text/later";

  const hasUnsaved = $derived(live(() => browser.persistence.texts.hasUnsaved));
</script>

{#if hasUnsaved}
  <p class="problem">{t.backup.unsaved}</p>
{/if}
