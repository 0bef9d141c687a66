// Words this device's online games for a list, from how each was last seen.

import type { RulesApi } from "../environment";
import { statusText } from "../game/commentary";
import { titleOf } from "../game/rule-sets";
import { hasBothPlayers, playersIn, startOf } from "../online/api";
import { restored } from "../online/last-seen";
import type { Seat } from "../online/seats";
import { t } from "../text/later";

export interface GameSummary {
  heading: string;
  status: string;
  details?: string;
}

export function summaryOf({ seen, side, isGone }: Seat, rules: RulesApi): GameSummary {
  if (!seen || !rules.isLegal(seen.remote.game)) {
    return { heading: t.pages.friend, status: isGone ? t.online.gone : "" };
  }
  const remote = restored(seen);
  // In a competition, the device may be shared.
  const players = playersIn(remote, remote.event ? undefined : side);
  let status = statusText(rules.view(remote.game), players);
  if (remote.offer && remote.offer.by !== side) {
    const subject = remote.match_goes_on ? "nextGame" : remote.offer.action;
    status = t.paragraph([status, t.online.asks[subject](players[remote.offer.by])]);
  }
  if (remote.event?.stopped) status = t.online.stopped;
  if (!hasBothPlayers(remote)) status = t.online.waitingForFriend;
  if (isGone) status = t.online.gone;
  return {
    heading: t.games.versus(players.south, players.north),
    status,
    details: t.paragraph([
      remote.event ? t.games.inCompetition(remote.event.round) : "",
      remote.match && remote.match.length > 1
        ? t.games.inMatch(remote.match.played + 1, remote.match.length)
        : "",
      t.games.about(titleOf(remote.game.rules), remote.game.moves.length, startOf(remote)),
    ]),
  };
}
