// Finds the properties, values, selectors and rules that a style sheet uses.

import type { Identifier } from "@mdn/browser-compat-data";
import postcss, { type AtRule, type Declaration } from "postcss";
import { entryAt, type Uses } from "./browsers.ts";

/** The data has these units in families. */
const UNIT_FAMILIES: [RegExp, string][] = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];

export function usesOfStyles(css: string): Uses {
  const uses: Uses = new Map();
  const sheet = postcss.parse(css);
  sheet.walkDecls((declaration) => addDeclaration(declaration, uses));
  sheet.walkAtRules((rule) => addAtRule(rule, uses));
  sheet.walkRules(({ selector }) => {
    for (const name of namesIn(selector, /:([a-z-]+)/g))
      uses.set(`:${name}`, entryAt("css", "selectors", name));
    if (selector.includes("&")) uses.set("nesting", entryAt("css", "selectors", "nesting"));
  });
  return uses;
}

function addDeclaration({ prop, value }: Declaration, uses: Uses): void {
  const property = entryAt("css", "properties", prop);
  uses.set(prop, property);
  for (const keyword of namesIn(value, /(?<![\w-])([a-z][a-z-]*)(?![\w(-])/g)) {
    uses.set(`${prop}: ${keyword}`, entryAt("css", "properties", prop, keyword));
  }
  for (const name of namesIn(value, /([a-z-]+)\(/g)) uses.set(`${name}()`, functionEntry(name));
  for (const unit of namesIn(value, /(?<![\w#-])-?[\d.]+([a-z]+)/g)) {
    const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1];
    uses.set(`the unit ${unit}`, entryAt("css", "types", "length", family ?? unit));
  }
}

function functionEntry(name: string): Identifier | undefined {
  const families = [[], ["color"], ["gradient"], ["image"], ["basic-shape"], ["easing-function"]];
  return families.map((family) => entryAt("css", "types", ...family, name)).find(Boolean);
}

function addAtRule({ name, params }: AtRule, uses: Uses): void {
  uses.set(`@${name}`, entryAt("css", "at-rules", name));
  if (name !== "media") return;
  for (const feature of namesIn(params, /\((?:min-|max-)?([a-z-]+)/g)) {
    uses.set(`@media (${feature})`, entryAt("css", "at-rules", "media", feature));
  }
  if (/[<>]/.test(params)) uses.set("@media ranges", entryAt("css", "at-rules", "media", "range_syntax"));
}

/** The first group of each match. */
function namesIn(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map((match) => match[1] ?? "");
}
