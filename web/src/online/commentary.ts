// What the page of an online game says about its state.

import { other } from "../core/game";
import type { MatchView, Side } from "../core/wire";
import { titleOf } from "../game/rule-sets";
import { matchText } from "../play/ending";
import { errorText, t } from "../text/later";
import type { Players } from "../text/player";
import { hasBothPlayers, type RemoteGame } from "./api";
import { isWaitPressing } from "./clock";
import type { Connection } from "./connection.svelte";

export interface OnlineSituation {
  remote: RemoteGame;
  /** Undefined for an onlooker. */
  ownSide: Side | undefined;
  players: Players;
  /** On the board, which may be ahead of the server's game or behind it. */
  turn: Side;
  /** With this game counted, once it is over. */
  match: MatchView | null;
  isSendingMove: boolean;
  wasTooLate: boolean;
}

export function onlinePrompt(situation: OnlineSituation): string {
  if (!hasBothPlayers(situation.remote)) return t.online.waitingForFriend;
  if (situation.isSendingMove) return t.online.sending;
  const next = situation.remote.state.over ? afterTheGame(situation) : whoseMove(situation);
  return t.paragraph([latestNews(situation), next]);
}

function latestNews({ remote, players, wasTooLate }: OnlineSituation): string {
  if (remote.answered) {
    const { offer, answer } = remote.answered;
    const side = answer === "withdrawn" ? offer.by : other(offer.by);
    return t.online.answered[answer](players[side], offer.action);
  }
  return wasTooLate ? t.online.tooLate : "";
}

function whoseMove({ remote, players, turn }: OnlineSituation): string {
  const player = players[turn];
  return t.paragraph([t.play.toMove(player), isWaitPressing(remote) ? t.online.mustBegin(player) : ""]);
}

function afterTheGame({ remote, players, match }: OnlineSituation): string {
  if (remote.event?.stopped) return t.online.stopped;
  // A competition has its own rules for ties and for absence, and its page gives the match.
  return match && !remote.event ? matchText(match, players) : "";
}

/** Null if this device may move. */
export function whyBlocked({ remote, ownSide, turn, isSendingMove }: OnlineSituation): string | null {
  if (!ownSide) return t.online.onlyWatching;
  if (!hasBothPlayers(remote)) return t.online.waitingForFriend;
  if (turn !== ownSide || isSendingMove) return t.play.notYourTurn;
  return null;
}

/** All that someone should know before they join. */
export function termsText({ game, clock, wait, match, takebacks }: RemoteGame): string {
  return t.paragraph([
    t.online.terms(titleOf(game.rules), clock),
    wait ? t.online.firstMoveWait(wait.length / 1000) : "",
    match && match.length > 1 ? t.online.matchOf(match.length) : "",
    game.start ? t.online.fromPosition : "",
    takebacks ? "" : t.online.noTakebacks,
  ]);
}

export function connectionText({ refusal, state }: Connection): string {
  return refusal ? t.online.refused(errorText(refusal)) : t.online.connection[state];
}
