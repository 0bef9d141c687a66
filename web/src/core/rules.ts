// The rules, which answer at once on the page's own thread.

import url from "../../wasm/rules.wasm?url";
import { type Ask, load } from "./wasm";
import type { GameText, RuleSet, Step, View } from "./wire";

let ask: Ask;

export async function loadRules(): Promise<void> {
  ask = await load(url);
}

export const variants = (): RuleSet[] => ask("variants", null);
export const explain = (rules: string): RuleSet => ask("explain", rules);
export const view = (game: GameText): View => ask("view", game);
export const lastSteps = (game: GameText): Step[] => (game.moves ? ask("steps", game) : []);

export function isSound(game: GameText): boolean {
  try {
    return Boolean(view(game));
  } catch {
    return false;
  }
}

/** WebAssembly is compiled as it is first run, which would otherwise stall the first move. */
export function warmUp(): void {
  const game = { rules: explain("ayoayo").name, start: null, moves: "Bb", end: null };
  view(game);
  lastSteps(game);
}
