// The languages that the app speaks.

import type { Translation } from "./translation";

export const LANGUAGES = ["en", "fr", "yo"] as const;

export type Language = (typeof LANGUAGES)[number];

/** Each in its own words. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", fr: "Français", yo: "Yorùbá" };

/** Yoruba is left to the player, since it is the less certain translation. */
const FOLLOWING_THE_BROWSER: Language[] = ["en", "fr"];

/** `browserTags` are such as `fr-BJ`, with the favourite first. */
export function languageFor(chosen: string | null, browserTags: readonly string[]): Language {
  const known = LANGUAGES.find((language) => language === chosen);
  if (known) return known;
  for (const tag of browserTags) {
    const [primary] = tag.toLowerCase().split("-");
    const spoken = FOLLOWING_THE_BROWSER.find((language) => language === primary);
    if (spoken) return spoken;
  }
  return "en";
}

/** Each translation is one file of the built app, which is fetched only here. */
export async function loadTranslation(language: Language): Promise<Translation> {
  switch (language) {
    case "en":
      return {};
    case "fr":
      return (await import("./fr/language-fr")).french;
    case "yo":
      return (await import("./yo/language-yo")).yoruba;
  }
}
