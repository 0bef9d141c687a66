// What the projector shows in turn. Each slide has few enough lines to be read from the back of a hall.

import type { CompetitionView, PairingView, Standing } from "../../generated/server";
import { type BracketSlot, bracketOf } from "../bracket";
import { inGroupsOf, latestRound, unfinishedIn } from "../view";

const LINES = 10;
const LEADING_PAGES = 2;
const MEDALS = 3;
const LIVE_BOARDS = 6;
/** A slide of the bracket runs from eight matches to one. */
const BRACKET_ROUNDS = 4;
/** The quarter-finals stay in view to the end. */
const LAST_ROUNDS = 3;

export type Slide =
  | { view: "join" }
  | { view: "winners"; lines: Standing[] }
  | { view: "pairings"; matches: PairingView[] }
  | { view: "standings"; lines: Standing[] }
  | { view: "bracket"; columns: BracketSlot[][]; firstRound: number }
  | { view: "boards"; matches: PairingView[] };

export type View = Slide["view"];

export function slidesOf(competition: CompetitionView): Slide[] {
  const { rounds, terms, standings, open } = competition;
  const slides: Slide[] = [];
  if (open || rounds.length === 0) slides.push({ view: "join" });
  if (rounds.length === 0) return slides;

  if (competition.over) slides.push({ view: "winners", lines: standings.slice(0, MEDALS) });

  const round = latestRound(competition);
  const listed = [
    ...round.filter(({ board }) => board !== null),
    ...round.filter(({ board }) => board === null),
  ];
  for (const matches of inGroupsOf(LINES, listed)) slides.push({ view: "pairings", matches });
  const playing = round.filter((pairing) => pairing.playing).slice(0, LIVE_BOARDS);
  if (playing.length > 0) slides.push({ view: "boards", matches: playing });
  if (terms.format === "knockout") slides.push(...bracketSlides(competition));
  for (const lines of inGroupsOf(LINES, standings)) slides.push({ view: "standings", lines });
  return slides;
}

/** What the hall most wants to see just now, when nobody has chosen. */
export function usualSlides(competition: CompetitionView, slides: Slide[]): Slide[] {
  return usualViews(competition).flatMap((wanted) => {
    const pages = slides.filter(({ view }) => view === wanted);
    // Long standings would keep the pairings off the screen for minutes.
    return wanted === "standings" && !competition.over ? pages.slice(0, LEADING_PAGES) : pages;
  });
}

function usualViews(competition: CompetitionView): View[] {
  const { rounds, terms, over } = competition;
  if (rounds.length === 0) return ["join"];
  const ranking = terms.format === "knockout" ? "bracket" : "standings";
  if (over) return ["winners", ranking];
  const round = latestRound(competition);
  if (unfinishedIn(round).length === 0) return ["pairings", ranking];
  // Everyone is looking for their board.
  const hasResults = round.some(({ scores }) => scores.length > 0);
  return hasResults ? ["pairings", "boards", ranking] : ["pairings", "boards"];
}

function bracketSlides(competition: CompetitionView): Slide[] {
  const bracket = bracketOf(competition);
  const first = Math.max(0, Math.min(competition.rounds.length - 1, bracket.length - LAST_ROUNDS));
  const shown = bracket.slice(first, first + BRACKET_ROUNDS);
  const parts = shown.at(-1)?.length ?? 0;
  return Array.from({ length: parts }, (_, part) => ({
    view: "bracket",
    firstRound: first + 1,
    columns: shown.map((column) => inGroupsOf(column.length / parts, column)[part] ?? []),
  }));
}
