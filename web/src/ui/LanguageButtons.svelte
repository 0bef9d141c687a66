<!-- A button for each other language, where a newcomer arrives and where the menu is out of reach. -->
<script lang="ts">
  import { loadPart } from "../state/load-part";
  import { changeSettings } from "../state/settings.svelte";
  import { currentLanguage } from "../text/catalogue.svelte";
  import { LANGUAGE_NAMES, LANGUAGES, type Language } from "../text/languages";

  const { asLinks = false }: { asLinks?: boolean } = $props();
  const others = $derived(LANGUAGES.filter((language) => language !== currentLanguage()));
  let chooser: typeof import("./LanguageDialog.svelte") | null = $state.raw(null);

  /** The dialog says who made the translation, and has the way back. */
  async function choose(language: Language): Promise<void> {
    changeSettings({ language });
    chooser = await loadPart(import("./LanguageDialog.svelte"));
  }
</script>

{#each others as language (language)}
  <button type="button" class={{ link: asLinks }} lang={language} onclick={() => choose(language)}>
    {LANGUAGE_NAMES[language]}
  </button>
{/each}

{#if chooser}
  <chooser.default onclose={() => (chooser = null)} />
{/if}

<style>
  .link {
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 400;
    text-decoration: underline;
  }
</style>
