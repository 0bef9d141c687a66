// What the Play page says under its board while a game goes on.

import { letter } from "../core/game";
import { type Commentary, outlookOf } from "../game/commentary";
import { t } from "../text";
import type { LocalGame } from "./local-game.svelte";
import { playersOf } from "./players";
import { carriesScore } from "./saved";

export function localCommentary(local: LocalGame): Commentary {
  return { prompt: promptOf(local), story: local.hint ? "" : openingStory(local) };
}

function promptOf(local: LocalGame): string {
  const { outcome, turn } = local.display.view;
  const players = playersOf(local.saved);
  if (outcome) return "";
  const awaitsEngine = local.isFindingHint || local.isComputersTurn;
  if (awaitsEngine && local.isDownloadingEngine) return t.play.downloading;
  if (local.isFindingHint) return t.play.findingHint;
  if (local.hint) return t.play.advice(letter(local.hint.hole), outlookOf(local.hint, turn, players));
  if (local.isComputersTurn && local.engineError === null) return t.play.thinking(players[turn]);
  return t.play.toMove(players[turn]);
}

/** Undefined once the game is under way. */
function openingStory({ saved, isComputersTurn }: LocalGame): string | undefined {
  const { game, people } = saved;
  if (game.moves || game.end) return undefined;
  const followsAnother = carriesScore(saved) || people?.south.number === 2;
  if (followsAnother && !game.start) return t.play.sidesChanged(playersOf(saved).south);
  return isComputersTurn ? "" : t.play.firstMove;
}
