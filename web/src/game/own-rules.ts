// The rule set that the player calls their own. It leads Play, Learn, Puzzles and invitations.

import { USUAL_RULES } from "../core/game";
import { isKnownRuleSet } from "../core/rules";
import { changeSettings, settings } from "../state/settings.svelte";
import { variantOf } from "./rule-sets";

/** Stored settings may name a rule set that only a newer version has. */
function ifKnown(rules: string | null | undefined): string | null {
  return rules && isKnownRuleSet(rules) ? rules : null;
}

/** `otherwise` is for a player who has chosen none. */
export function ownRules(otherwise = USUAL_RULES): string {
  return ifKnown(settings.rules) ?? otherwise;
}

/** A game, with the options that the player last chose for it. */
export function withOwnOptions(variant: string): string {
  return ifKnown(settings.options[variant]) ?? variant;
}

export function chooseOwnRules(rules: string): void {
  changeSettings({ rules, options: { ...settings.options, [variantOf(rules)]: rules } });
}
