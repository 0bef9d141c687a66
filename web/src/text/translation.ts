// The shape of the catalogue, and how a translation of it falls back on English.

import type { first } from "./en/first";
import type { later, laterMessages } from "./en/later";

export type Catalogue = typeof first & typeof later & { messages: typeof laterMessages };

/** A sentence, a function that makes one, or a list. It is translated whole. */
type Entry = string | ((...values: never[]) => unknown) | unknown[];

type WithGaps<Part> = Part extends Entry ? Part : { [Name in keyof Part]?: WithGaps<Part[Name]> };

/** It may leave out any entry, and the English then shows. A unit test lists what is left out. */
export type Translation = WithGaps<Catalogue>;

/** Any part of the catalogue in a translation, with its gaps filled from the same part in English. */
export function withFallback(translated: unknown, english: unknown): unknown {
  if (!isGroup(translated) || !isGroup(english)) return translated ?? english;
  const filled: Record<string, unknown> = {};
  for (const name of Object.keys(english)) filled[name] = withFallback(translated[name], english[name]);
  return filled;
}

function isGroup(part: unknown): part is Record<string, unknown> {
  return typeof part === "object" && part !== null && !Array.isArray(part);
}
