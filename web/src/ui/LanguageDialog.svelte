<!-- The choice of language by itself. -->
<script lang="ts">
  import { t } from "../text";
  import Dialog from "./Dialog.svelte";
  import LanguageChoice from "./LanguageChoice.svelte";

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t.app.name} {onclose}><LanguageChoice /></Dialog>
