// A game against the computer in an address: `#/play?rules=R&start=POSITION&level=N&v=1`.

import { newGame, other } from "../core/game";
import type { RulesApi } from "../environment";
import { addressWith, readLink } from "../state/link";
import { t } from "../text/later";
import { FIRST_SETUP, type Setup, TOP_LEVEL } from "./saved";

export const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

export function playLink(rules: string, level: number, start?: string): string {
  return addressWith("play", { rules, start, level: String(level) });
}

/** The visitor takes the side that is to move. A problem is a sentence for the player. */
export function readPlayLink(
  query: URLSearchParams,
  rules: RulesApi,
): { setup: Setup } | { problem: string } {
  const reading = readLink(query, rules);
  if ("problem" in reading) return reading;

  const askedLevel = query.get("level") ?? String(FIRST_SETUP.level);
  const level = LEVELS.find((candidate) => String(candidate) === askedLevel);
  if (!level) return { problem: t.link.noSuchLevel(askedLevel, TOP_LEVEL) };

  const { game, position, turn, outcome } = rules.view(reading.linked.game);
  if (outcome) return { problem: t.link.isOver };
  // The usual start is stored as none, whichever way the link spelt it.
  const { start } = rules.view(newGame(game.rules, position)).game;
  return { setup: { rules: game.rules, start, level, computer: other(turn) } };
}
