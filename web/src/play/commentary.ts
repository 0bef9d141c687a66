// What the Play page says under its board.

import { letter, SIDES } from "../core/game";
import { type Commentary, outlookOf } from "../game/commentary";
import { t } from "../text";
import type { LocalGame } from "./local-game.svelte";
import { playersOf } from "./saved";

/** By custom, this many wins in a row earn the title of ọ̀ta. */
const WINS_FOR_TITLE = 3;

export function localCommentary(local: LocalGame): Commentary {
  const { moves, end } = local.saved.game;
  const awaitsFirstMove = !moves && !end && !local.isComputersTurn;
  const showsWelcome = awaitsFirstMove && !local.hint;
  return { prompt: promptOf(local), story: showsWelcome ? t.play.welcome : undefined };
}

function promptOf(local: LocalGame): string {
  const { outcome, turn } = local.display.view;
  const players = playersOf(local.saved);
  if (outcome) {
    const { streaks } = local.standing;
    const champion = SIDES.find((side) => streaks[side] >= WINS_FOR_TITLE);
    return champion ? t.play.champion(players[champion], streaks[champion]) : "";
  }
  if (local.isFindingHint) return t.play.findingHint;
  if (local.hint) return t.play.advice(letter(local.hint.hole), outlookOf(local.hint, turn, players));
  if (local.isComputersTurn) return t.play.thinking(players[turn]);
  return t.play.toMove(players[turn]);
}
