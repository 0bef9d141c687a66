// Keeps the page in the language that the player chose, or else the one that the browser asks for.

import { keepLanguageOffline, reloadNewest } from "../platform/offline";
import { t } from "../text";
import { currentLanguage, showTranslation } from "../text/catalogue.svelte";
import { LANGUAGE_NAMES, type Language, languageFor, loadTranslation } from "../text/languages";
import { dismiss, notify } from "./notices.svelte";
import { settings } from "./settings.svelte";

let browserTags = $state.raw(navigator.languages);
let failed: Language | null = $state(null);

addEventListener("languagechange", () => {
  browserTags = navigator.languages;
});

export function wantedLanguage(): Language {
  return languageFor(settings.language, browserTags);
}

export function isWantedLanguageMissing(): boolean {
  return failed === wantedLanguage();
}

/** If it cannot be loaded, the page says so and stays in the language that it has. */
export async function showLanguage(language: Language): Promise<void> {
  const translation = await loadTranslation(language).catch(() => null);
  // The player may have chosen again meanwhile.
  if (language !== wantedLanguage()) return;
  if (failed) dismiss(failureText(failed));
  failed = translation ? null : language;

  if (!translation) {
    // A browser remembers a failed import until the page is loaded again. And after an upgrade, the host
    // has only the new version's translations.
    notify(() => failureText(language), { label: () => t.app.reload, run: reloadNewest });
  } else if (language !== currentLanguage()) {
    showTranslation(language, translation);
    document.documentElement.lang = language;
    keepLanguageOffline(language);
  }
}

function failureText(language: Language): string {
  return t.app.noLanguage(LANGUAGE_NAMES[language]);
}
