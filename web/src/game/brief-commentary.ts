// Tells a game in play in a few words. `commentary.ts` has the full story.

import type { Frame } from "../board/timeline";
import { moverOf, other, upTo } from "../core/game";
import type { GameText, Step } from "../core/wire";
import { t } from "../text";
import type { Players } from "../text/player";
import type { GameDisplay } from "./display.svelte";
import { seedsCapturedBy } from "./steps";

interface ToldMove {
  /** It ends with the move. */
  game: GameText;
  steps: Step[];
}

/** The last move, after the player's own if it answers that, so that a quick reply hides nothing. */
export function latestMoves(display: GameDisplay, players: Players): ToldMove[] {
  const { game, steps } = display;
  const [ownMove, reply] = game.moves.slice(-2);
  const isOwn = (move: string): boolean => players[moverOf(move)].kind === "you";
  if (!ownMove || !reply || !isOwn(ownMove) || isOwn(reply)) return [{ game, steps }];
  const beforeReply = upTo(game, game.moves.length - 1);
  return [
    { game: beforeReply, steps: display.lastStepsOf(beforeReply) },
    { game, steps },
  ];
}

export function briefCaption({ step, lap, mover }: Frame, players: Players): string {
  if (step.kind === "capture") return t.brief.takes(players[step.by], step.seeds);
  if (step.kind === "leftovers") return t.story.gameOver;
  return t.brief.sowing(players[mover], lap);
}

/** What the last move took, or nothing if there is none. */
export function briefStory(game: GameText, steps: Step[], players: Players): string {
  if (!game.moves) return "";
  const mover = moverOf(game.moves.slice(-1));
  if (steps.some((step) => step.kind === "moveAgain")) return t.brief.movesAgain(players[mover]);
  const taken = seedsCapturedBy(steps, mover);
  const given = seedsCapturedBy(steps, other(mover));
  if (given === 0) return t.brief.takes(players[mover], taken);
  return t.brief.gives(players[mover], taken, given);
}
