// The names of rule sets, such as `kalah,seeds=3`: a variant, and then any options.

import { explain } from "../core/rules";
import { messageText, t } from "../text";

export function variantOf(rules: string): string {
  return explain(rules).variant;
}

/** A rule set as a player reads it: its game, and each option that is not the usual one. */
export function titleOf(rules: string): string {
  return t.ruleSet.named(messageText(explain(rules).title), optionTags(rules));
}

/** A few words for each option that is not the usual one. */
export function optionTags(rules: string): string[] {
  const { variant, options } = explain(rules);
  const usual = explain(variant).options;
  const tags: string[] = [];
  for (const [index, { name, value }] of options.entries()) {
    if (value !== null && value !== usual[index]?.value) tags.push(tagOf(name, value));
  }
  return tags;
}

function tagOf(option: string, value: string): string {
  if (option === "seeds") return t.ruleSet.seedsTag(Number(value));
  return t.ruleSet.tags[`${option}=${value}`] ?? `${option}: ${value}`;
}
