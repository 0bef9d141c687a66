// What the page of an online game says about its state.

import type { Side } from "../core/wire";
import type { OnlineGameView } from "../generated/server";
import { errorText, t } from "../text/later";
import { hasBothPlayers, playersIn } from "./api";
import type { Connection } from "./connection.svelte";

export interface OnlineSituation {
  remote: OnlineGameView;
  /** Undefined for an onlooker. */
  ownSide: Side | undefined;
  /** On the board, which may be ahead of the server's game or behind it. */
  turn: Side;
  isSendingMove: boolean;
}

export function onlinePrompt({ remote, ownSide, turn, isSendingMove }: OnlineSituation): string {
  if (remote.offer && remote.offer.by === ownSide) return t.online.asked[remote.offer.action];
  if (!hasBothPlayers(remote)) return t.online.waitingForFriend;
  if (isSendingMove) return t.online.sending;
  if (remote.state.over) return "";
  return t.play.toMove(playersIn(remote, ownSide)[turn]);
}

/** Null if this device may move. */
export function whyBlocked({ remote, ownSide, turn, isSendingMove }: OnlineSituation): string | null {
  if (!ownSide) return t.online.onlyWatching;
  if (!hasBothPlayers(remote)) return t.online.waitingForFriend;
  if (turn !== ownSide || isSendingMove) return t.play.notYourTurn;
  return null;
}

export function connectionText({ refusal, state }: Connection): string {
  return refusal ? t.online.refused(errorText(refusal)) : t.online.connection[state];
}
