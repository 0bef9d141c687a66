<!-- The pages that are not in the bar, and the settings. -->
<script lang="ts">
  import { waiting } from "../state/waiting.svelte";
  import { t } from "../text/later";
  import Dialog from "./Dialog.svelte";
  import LanguageChoice from "./LanguageChoice.svelte";
  import Settings from "./Settings.svelte";

  const PAGES = [
    "friend",
    "events",
    "games",
    "analysis",
    "studies",
    "solved",
    "train",
    "rules",
    "backup",
  ] as const;

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t.app.name} {onclose}>
  <nav class="tiles" aria-label={t.app.menu}>
    {#each PAGES as page (page)}
      {const isPressing = $derived(page === "games" && waiting.moves > 0)}
      <a class={["button", { primary: isPressing }]} href="#/{page}" onclick={onclose}>
        {isPressing ? t.games.withMovesWaiting(waiting.moves) : t.pages[page]}
      </a>
    {/each}
  </nav>
  <LanguageChoice />
  <Settings />
</Dialog>
