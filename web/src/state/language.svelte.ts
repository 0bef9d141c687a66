// Keeps the page in the language that the player chose, or else the one that the browser asks for.

import { keepLanguageOffline } from "../platform/offline";
import { t } from "../text";
import { currentLanguage, showTranslation } from "../text/catalogue.svelte";
import { LANGUAGE_NAMES, type Language, languageFor, loadTranslation } from "../text/languages";
import { notify } from "./notices.svelte";
import { settings } from "./settings.svelte";

let browserTags = $state.raw(navigator.languages);

addEventListener("languagechange", () => {
  browserTags = navigator.languages;
});

export function wantedLanguage(): Language {
  return languageFor(settings.language, browserTags);
}

/** If it cannot be loaded, the page says so and stays in the language that it has. */
export async function showWantedLanguage(): Promise<void> {
  const language = wantedLanguage();
  try {
    const translation = await loadTranslation(language);
    // The player may have chosen again meanwhile.
    if (language !== wantedLanguage() || language === currentLanguage()) return;
    showTranslation(language, translation);
    document.documentElement.lang = language;
    keepLanguageOffline(language);
  } catch {
    // A browser remembers a failed import until the page is loaded again.
    notify(t.app.noLanguage(LANGUAGE_NAMES[language]), { label: t.app.reload, run: () => location.reload() });
  }
}
