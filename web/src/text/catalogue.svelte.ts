// The catalogue in the language that is showing. Whatever reads it is drawn again when that changes.

import { first } from "./en/first";
import type { Language } from "./languages";
import { type Catalogue, type Translation, withFallback } from "./translation";

type Section = keyof Catalogue;

/** As much of the English as has loaded. */
const english: Translation = { ...first };
let showing: { language: Language; translation: Translation } = $state.raw({
  language: "en",
  translation: {},
});
/** The sections of that translation that have been read, with their gaps filled. */
const filledSections = new Map<Section, unknown>();

function readSection(section: Section): unknown {
  const { translation } = showing;
  if (!filledSections.has(section)) {
    filledSections.set(section, withFallback(translation[section], english[section]));
  }
  return filledSections.get(section);
}

export const catalogue = new Proxy({} as Catalogue, { get: (_, section) => readSection(section as Section) });

export function addEnglish(more: Translation): void {
  Object.assign(english, more);
  filledSections.clear();
}

export function currentLanguage(): Language {
  return showing.language;
}

export function showTranslation(language: Language, translation: Translation): void {
  filledSections.clear();
  showing = { language, translation };
}
