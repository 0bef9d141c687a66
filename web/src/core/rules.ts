// The rules, which answer at once on the page's own thread. Each function throws a `MessageError` if it
// is given a rule set or a game that is wrong.

import moduleUrl from "../../wasm/rules.wasm?url";
import initialise, * as wasm from "../generated/bindings/rules";
import { isMessage, MessageError } from "./errors";
import { fetchBytes } from "./fetch-bytes";
import { newGame, USUAL_RULES, withMoves } from "./game";
import type { GameText, Step } from "./wire";

/** Nothing else here may be called until this is done. */
export async function loadRules(): Promise<void> {
  await initialise({ module_or_path: await fetchBytes(moduleUrl) });
}

function withErrors<Inputs extends unknown[], Output>(
  call: (...inputs: Inputs) => Output,
): (...inputs: Inputs) => Output {
  return (...inputs) => {
    try {
      return call(...inputs);
    } catch (thrown) {
      throw isMessage(thrown) ? new MessageError(thrown) : thrown;
    }
  };
}

export const variants = withErrors(wasm.variants);
export const explain = withErrors(wasm.explain);
export const view = withErrors(wasm.view);
export const seriesIncluding = withErrors(wasm.seriesIncluding);
export const matchIncluding = withErrors(wasm.matchIncluding);

/** A game with no moves has none. */
export function lastSteps(game: GameText): Step[] {
  return game.moves ? withErrors(wasm.lastSteps)(game) : [];
}

export function isLegal(game: GameText): boolean {
  try {
    view(game);
    return true;
  } catch {
    return false;
  }
}

export function isKnownRuleSet(name: string): boolean {
  return isLegal(newGame(name));
}

/** WebAssembly is compiled as it is first run, which would otherwise stall the first move. */
export function warmUp(): void {
  const game = withMoves(newGame(USUAL_RULES), "Bb");
  explain(game.rules);
  view(game);
  lastSteps(game);
}
