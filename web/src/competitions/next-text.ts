// What a player's phone says is next.

import type { NextView, PairingView } from "../generated/server";
import { t } from "../text/later";

export interface NextText {
  headline: string;
  details: string;
}

export function nextText(next: NextView): NextText {
  const { you, match, round, over, standing, players } = next;
  const words = t.competitions;
  if (over) return { headline: words.finished(standing.place, players), details: words.isOver };
  if (you.withdrawn) return { headline: words.youAreWithdrawn, details: words.seeOrganiser };
  if (round === 0) return { headline: words.youAreIn, details: words.waitForStart(players) };
  if (!match) {
    const isOut = next.terms.format === "knockout" && standing.lost > 0;
    return isOut
      ? { headline: words.youAreOut, details: "" }
      : { headline: words.noMatch, details: whatFollows(next) };
  }
  if (!next.opponent) return { headline: words.youHaveBye, details: whatFollows(next) };

  const own = match.players[0] === you.player ? 0 : 1;
  const opponent = next.opponent.label;
  if (!match.points) {
    const place = whereToPlay(next, match, own);
    const score = match.scores.length > 0 ? words.scoreSoFar(fromOwnSide(match.wins, own)) : "";
    return { headline: words.goToBoard(match.board ?? 0, opponent), details: t.paragraph([place, score]) };
  }
  const headline = words.matchResult(match.points[own], opponent);
  return { headline, details: t.paragraph([howItEnded(match, own), whatFollows(next)]) };
}

function whereToPlay({ terms, you, opponent }: NextView, match: PairingView, own: 0 | 1): string {
  if (match.boards === "online") return match.playing ? "" : t.competitions.waitsForPhone;
  const isAlwaysWooden = terms.boards === "wooden" || you.wooden || opponent?.wooden;
  return isAlwaysWooden ? t.competitions.atWoodenBoard(own === 0) : t.competitions.offThePhones;
}

function fromOwnSide([first, second]: [number, number], own: 0 | 1): [number, number] {
  return own === 0 ? [first, second] : [second, first];
}

function howItEnded({ absent, wins, seeds }: PairingView, own: 0 | 1): string {
  if (absent[own]) return t.competitions.youWereAbsent;
  if (absent.includes(true)) return t.competitions.theyWereAbsent;
  return t.competitions.gamesAndSeeds(fromOwnSide(wins, own), fromOwnSide(seeds, own));
}

function whatFollows({ terms, round, planned_rounds, standing }: NextView): string {
  if (round === planned_rounds) return t.competitions.waitForEnd;
  const isBeaten = terms.format === "knockout" && standing.lost > 0;
  const mayPlayForThird = terms.third_place && round === planned_rounds - 1;
  return isBeaten && !mayPlayForThird ? t.competitions.youAreOut : t.competitions.waitForRound;
}
