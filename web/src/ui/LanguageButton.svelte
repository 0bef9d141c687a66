<!-- Offers the other languages where a newcomer arrives, and where the menu is out of reach. -->
<script lang="ts">
  import { loadPart } from "../state/load-part";
  import { currentLanguage } from "../text/catalogue.svelte";
  import { LANGUAGE_NAMES, LANGUAGES } from "../text/languages";
  import Icon from "./Icon.svelte";

  /** Whether it is drawn as a link among others. */
  const { isLink = false }: { isLink?: boolean } = $props();
  const others = $derived(LANGUAGES.filter((language) => language !== currentLanguage()));
  let chooser: typeof import("./LanguageDialog.svelte") | null = $state.raw(null);

  async function open(): Promise<void> {
    chooser = await loadPart(import("./LanguageDialog.svelte"));
  }
</script>

<button type="button" class={{ link: isLink }} aria-haspopup="dialog" onclick={open}>
  <Icon name="globe" />
  {#each others as language (language)}
    <span lang={language}>{LANGUAGE_NAMES[language]}</span>
  {/each}
</button>

{#if chooser}
  <chooser.default onclose={() => (chooser = null)} />
{/if}

<style>
  .link {
    min-height: 1.7em;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 400;
    text-decoration: underline;
  }
</style>
