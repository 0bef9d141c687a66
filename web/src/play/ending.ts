// What there is to say when a game on this device ends, and what to offer next.

import { other, SIDES, upTo } from "../core/game";
import type { GameView, MatchView, Series } from "../core/wire";
import type { RulesApi } from "../environment";
import { t } from "../text/later";
import type { Players } from "../text/player";
import { type SavedGame, TOP_LEVEL } from "./saved";

/** By custom, this many wins in a row earn the title of ọ̀ta. It is also when a level is outgrown. */
export const TELLING_STREAK = 3;

/** Where the winner took the lead for good. Nothing for a draw, or if the seeds did not decide it. */
export function decidingMoment(
  { game, outcome, stores }: GameView,
  players: Players,
  rules: RulesApi,
): string {
  const winner = outcome?.winner;
  if (!winner || !game.moves) return "";
  const loser = other(winner);
  if (stores[winner] <= stores[loser]) return game.end ? "" : t.ending.wonByLeftovers(players[winner]);

  let after = stores;
  for (let ply = game.moves.length - 1; ply >= 0; ply--) {
    const before = rules.view(upTo(game, ply)).stores;
    if (before[winner] <= before[loser]) {
      return t.ending.tookLead(players[winner], ply + 1, after[winner] - before[winner]);
    }
    after = before;
  }
  return t.ending.ledThroughout(players[winner]);
}

export function matchText({ score, isDecided, leader }: MatchView, players: Players): string {
  const { wins, seeds } = score;
  const isLevelInGames = wins.south === wins.north;
  if (!leader || (isLevelInGames && !isDecided)) {
    return isDecided ? t.ending.matchDrawn : t.ending.matchLevel(wins.south);
  }
  const trailer = other(leader);
  if (isLevelInGames) return t.ending.matchWonOnSeeds(players[leader], seeds[leader], seeds[trailer]);
  const tell = isDecided ? t.ending.matchWon : t.ending.matchLead;
  return tell(players[leader], wins[leader], wins[trailer]);
}

/** Nothing unless someone has earned the title. */
export function championText({ streaks }: Series, players: Players): string {
  const champion = SIDES.find((side) => streaks[side] >= TELLING_STREAK);
  return champion ? t.ending.champion(players[champion], streaks[champion]) : "";
}

export interface OtherLevel {
  level: number;
  /** Whether it is a better next step than the same again. */
  isAdvised: boolean;
}

/** The level above after a win, and the one below after a run of losses. Null in the middle of a match. */
export function otherLevel(
  { computer, level }: SavedGame,
  series: Series,
  match: MatchView | null,
): OtherLevel | null {
  if (!computer || (match && !match.isDecided)) return null;
  const person = other(computer);
  const hasWon = match ? match.leader === person : series.streaks[person] > 0;
  if (hasWon && level < TOP_LEVEL) {
    return { level: level + 1, isAdvised: match !== null || series.streaks[person] >= TELLING_STREAK };
  }
  if (series.streaks[computer] >= TELLING_STREAK && level > 1) return { level: level - 1, isAdvised: false };
  return null;
}
