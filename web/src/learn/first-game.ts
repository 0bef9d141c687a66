// The game that a course of lessons leads to.

import { browser } from "../browser";
import { type AyoGame, nearestAyoGame } from "../game/ayo-games";
import { chooseOwnRules, ownRules, withOwnOptions } from "../game/own-rules";
import { variantOf } from "../game/rule-sets";
import { FIRST_SETUP, newSavedGame, SavedGames } from "../play/saved";
import { navigate } from "../state/route.svelte";

/** Against the lowest level. Someone who plays Oware and learnt from Twos and Threes goes on to Oware. */
export function startFirstGame(course: AyoGame): void {
  const own = ownRules();
  const servesOwn = course !== "ayoayo" && nearestAyoGame(variantOf(own)) === course;
  const rules = servesOwn ? own : withOwnOptions(course);
  chooseOwnRules(rules);
  new SavedGames(browser).begin(newSavedGame({ ...FIRST_SETUP, rules, level: 1 }));
  navigate("#/play");
}
