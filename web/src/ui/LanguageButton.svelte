<!-- Offers the other languages where a newcomer arrives, and where the menu is out of reach. -->
<script lang="ts">
  import { loadPart } from "../state/load-part";
  import { currentLanguage } from "../text/catalogue.svelte";
  import { LANGUAGE_NAMES, LANGUAGES } from "../text/languages";

  /** As a button, a link among text, or a small column for a corner. */
  const { look = "button" }: { look?: "button" | "link" | "corner" } = $props();
  const others = $derived(LANGUAGES.filter((language) => language !== currentLanguage()));
  let chooser: typeof import("./LanguageDialog.svelte") | null = $state.raw(null);

  async function open(): Promise<void> {
    chooser = await loadPart(import("./LanguageDialog.svelte"));
  }
</script>

<button type="button" class={look} aria-haspopup="dialog" onclick={open}>
  {#each others as language (language)}
    <span lang={language}>{LANGUAGE_NAMES[language]}</span>
  {/each}
</button>

{#if chooser}
  <chooser.default onclose={() => (chooser = null)} />
{/if}

<style>
  button {
    column-gap: 1em;
  }
  .link,
  .corner {
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 400;
    text-decoration: underline;
  }
  .corner {
    flex-direction: column;
    row-gap: 0.1rem;
    justify-self: end;
    font-size: 0.85rem;
  }
</style>
