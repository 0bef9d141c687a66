// How one game leads to the next, in a match or a run of single games.

import { other, swapped } from "../core/game";
import type * as wire from "../core/wire";
import type { RulesApi } from "../environment";
import { newSavedGame, type SavedGame, setupOf } from "./saved";

/** The score of the games that led to this one. */
export function earlierGames({ series, streaks }: SavedGame): wire.Series {
  return { wins: series, streaks };
}

/** The game after a finished one: the next of its match, or else the first of another like it. */
export function nextGame(saved: SavedGame, rules: RulesApi): SavedGame {
  const fresh = newSavedGame(setupOf(saved));
  const { wins, streaks } = rules.seriesIncluding(earlierGames(saved), saved.game);
  const standing = saved.match && rules.matchIncluding(saved.match, saved.game);
  const match = standing && !standing.isDecided ? standing.score : fresh.match;
  const next = { ...fresh, people: saved.people ?? fresh.people, series: wins, streaks, match };
  // A position that was set up is there to be tried from one side.
  return saved.game.start ? next : withSidesChanged(next);
}

/** Each player's name and score go with them. */
function withSidesChanged(saved: SavedGame): SavedGame {
  const { computer, people, series, streaks, match } = saved;
  return {
    ...saved,
    computer: computer && other(computer),
    people: people && swapped(people),
    series: swapped(series),
    streaks: swapped(streaks),
    match: match && { ...match, wins: swapped(match.wins), seeds: swapped(match.seeds) },
  };
}
