// Reads a competition as the server gives it, for the pages that show one.

import type { CompetitionView, EntrantView, PairingView } from "../generated/server";
import { t } from "../text/later";

/** By their numbers. */
export type Entrants = Map<number, EntrantView>;

export function entrantsOf({ players }: CompetitionView): Entrants {
  return new Map(players.map((entrant) => [entrant.player, entrant]));
}

/** Both players of a match, or the one who has a bye. */
export function playersOf({ players }: PairingView, entrants: Entrants): EntrantView[] {
  return players.map((player) => entrants.get(player ?? 0)).filter((entrant) => entrant !== undefined);
}

export function latestRound({ rounds }: CompetitionView): PairingView[] {
  return rounds.at(-1) ?? [];
}

export function unfinishedIn(round: PairingView[]): PairingView[] {
  return round.filter((pairing) => pairing.points === null);
}

/** A knockout's last rounds have names. `number` is from 1. */
export function roundTitle(
  number: number,
  { terms, planned_rounds }: Pick<CompetitionView, "terms" | "planned_rounds">,
): string {
  const named = terms.format === "knockout" ? t.competitions.lastRounds[planned_rounds - number] : undefined;
  return named ?? t.competitions.roundOf(number, planned_rounds);
}

export function progressText(competition: CompetitionView): string {
  const { over, rounds, players } = competition;
  if (over) return t.competitions.finalStandings;
  return rounds.length > 0 ? roundTitle(rounds.length, competition) : t.competitions.entered(players.length);
}

export function winnersText(competition: CompetitionView): string {
  const entrants = entrantsOf(competition);
  const first = competition.standings.filter(({ place }) => place === 1);
  return t.organiser.winners(first.map(({ player }) => entrants.get(player)?.label ?? ""));
}

/** The match's points once it is decided, and until then its games so far. */
export function resultText({ players, points, scores, wins }: PairingView): string {
  if (players[1] === null) return "";
  if (points) return t.competitions.pair(points.map(t.competitions.points));
  return scores.length > 0 ? t.competitions.gamesSoFar(wins) : "";
}

export interface TeamTotal {
  team: string;
  players: number;
  points: number;
}

/** Best first. Teams that are spelt alike but for capitals and spaces count as one. */
export function teamTotals(competition: CompetitionView): TeamTotal[] {
  const entrants = entrantsOf(competition);
  const totals = new Map<string, TeamTotal>();
  for (const { player, points } of competition.standings) {
    const team = entrants.get(player)?.team;
    if (!team) continue;
    const total = totals.get(folded(team)) ?? { team, players: 0, points: 0 };
    totals.set(folded(team), { ...total, players: total.players + 1, points: total.points + points });
  }
  return [...totals.values()].sort((first, second) => second.points - first.points);
}

/** The same for names that look the same, however they were typed. */
export function folded(name: string): string {
  return name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

/** For a search box, where nobody types tone marks. */
export function isFoundBy(search: string, { label, team }: EntrantView): boolean {
  const bare = (text: string): string => folded(text).normalize("NFD").replace(/\p{M}/gu, "");
  return bare(`${label} ${team ?? ""}`).includes(bare(search));
}

export function inGroupsOf<T>(size: number, items: T[]): T[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, group) => items.slice(group * size, (group + 1) * size));
}
