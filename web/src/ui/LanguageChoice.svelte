<!-- Chooses the language, and says who made the translations. -->
<script lang="ts">
  import { isWantedLanguageMissing, wantedLanguage } from "../state/language.svelte";
  import { changeSettings } from "../state/settings.svelte";
  import { currentLanguage } from "../text/catalogue.svelte";
  import { LANGUAGE_NAMES, LANGUAGES } from "../text/languages";
  import { t } from "../text/later";
  import Choice from "./Choice.svelte";

  const isTranslated = $derived(currentLanguage() !== "en");
</script>

<div>
  <Choice
    legend={t.app.language}
    options={LANGUAGES}
    label={(language) => LANGUAGE_NAMES[language]}
    languageOf={(language) => language}
    value={wantedLanguage()}
    onchange={(language) => changeSettings({ language })}
  />
  {#if isWantedLanguageMissing()}
    <p class="problem" role="status">{t.language.notLoaded(LANGUAGE_NAMES[wantedLanguage()])}</p>
  {/if}
  <p class="faint">{t.language.unchecked}</p>
  {#if isTranslated}
    <details>
      <summary>{t.language.correct}</summary>
      <p class="faint">{t.language.howToCorrect(`web/src/text/${currentLanguage()}`)}</p>
    </details>
  {/if}
</div>

<style>
  p {
    margin-top: 0.3rem;
  }
</style>
