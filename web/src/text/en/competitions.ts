// The words for competitions, as their players and the hall see them.

import type { Format } from "../../generated/server";
import { counted, duration, shortDate } from "./grammar";

const FORMATS: Record<Format, string> = {
  swiss: "Swiss",
  "round-robin": "Round robin",
  knockout: "Knockout",
};
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
const ordinalRules = new Intl.PluralRules("en-GB", { type: "ordinal" });

function ordinal(place: number): string {
  return `${place}${ORDINAL_ENDINGS[ordinalRules.select(place)] ?? "th"}`;
}

/** Such as "2½". */
function points(count: number): string {
  return Number.isInteger(count) ? String(count) : `${Math.floor(count) || ""}½`;
}

const pair = (values: (number | string)[]): string => values.join("–");

export const competitions = {
  points,
  pair,
  formats: FORMATS,
  ordinal,
  margin: (seeds: number): string => (seeds > 0 ? `+${seeds}` : String(seeds).replace("-", "−")),
  round: (number: number): string => `Round ${number}`,
  roundOf: (number: number, rounds: number): string => `Round ${number} of ${rounds}`,
  /** From the last one back. */
  lastRounds: ["Final", "Semi-finals", "Quarter-finals"],
  thirdPlace: "Third place",
  finalStandings: "Final standings",
  entered: (players: number): string => `${counted(players, "player")} entered`,
  formatAndGames: (format: Format, games: number, lateGames: number | null): string =>
    `${FORMATS[format]}, ${counted(games, "game")} a match${lateGames ? `, and ${lateGames} from the quarter-finals` : ""}.`,
  waitRule: (seconds: number): string =>
    `No takebacks. Whoever has not made their first move within ${duration(seconds)} loses the match.`,
  onWoodenBoards: "On wooden boards.",

  joinCode: "Have a code? Type it here",
  find: "Find the competition",
  role: (isOrganiser: boolean, date: Date): string =>
    `${isOrganiser ? "Organiser" : "Player"}, ${shortDate(date)}.`,
  scanOrOpen: "To join, scan the code or open",
  andType: "and type",
  onlyHere:
    "Only this computer can open that address. For phones to join, start the server again with: ayo serve --host 0.0.0.0",
  lost: "The server cannot be reached. This is how things last stood.",

  next: "What is next",
  enter: "Enter",
  tabs: { pairings: "Pairings", standings: "Standings" },
  yourName: "Your name",
  optionalTeam: "School or team (optional)",
  enterNow: "Enter the competition",
  personalCode: "Your personal code",
  takeSeat: "Take your seat",
  hasPass: "On the list already? Use your personal code",
  hasNoPass: "No personal code? Enter by name",
  entriesClosed: "Entries are closed. If you are on the list, the organiser has a personal code for you.",
  sharePhone: "Add someone who shares this phone",
  roleQuestion:
    "This link holds a place in this competition, as its organiser or as a player. If it is yours, you can use it on this device too.",
  takeRole: "Use this device",
  seatIsGone: "This seat has moved to another device, or the organiser has removed it.",
  wasDeleted: "The organiser has deleted this competition.",

  standing: (count: number, place: number): string =>
    `${points(count)} ${count > 0 && count <= 1 ? "point" : "points"}, ${ordinal(place)}`,
  youAreIn: "You are in.",
  waitForStart: (players: number): string =>
    `${counted(players, "player")} so far. The organiser will start the first round.`,
  opensByItself: "Keep the app open, and each game opens by itself.",
  goToBoard: (board: number, opponent: string): string => `Board ${board}: you play ${opponent}.`,
  atWoodenBoard: (begins: boolean): string =>
    `Play on a wooden board, and give the organiser the scores. ${begins ? "You begin" : "Your opponent begins"} the first game.`,
  waitsForPhone: "One of you shares a phone that is in another match. Yours opens when that one ends.",
  offThePhones:
    "Your match has been taken off the phones. Ask the organiser whether to wait or use a wooden board.",
  scoreSoFar: (wins: number[]): string => `Games so far: ${pair(wins)}.`,
  gameWaits: "Your game in a competition is waiting for you.",
  goToGame: "Go to your game",
  matchResult(ownPoints: number, opponent: string): string {
    if (ownPoints === 1) return `You beat ${opponent}.`;
    return ownPoints === 0 ? `You lost your match with ${opponent}.` : `You drew with ${opponent}.`;
  },
  gamesAndSeeds: (wins: number[], seeds: number[]): string =>
    `${pair(wins)} in games, and ${pair(seeds)} in seeds.`,
  youWereAbsent: "You were marked absent. If you are here now, see the organiser.",
  theyWereAbsent: "Your opponent was absent.",
  youHaveBye: "You have a bye, which counts as a win.",
  noMatch: "You have no match in this round.",
  waitForRound: "Wait for the next round.",
  waitForEnd: "Wait for the last matches to finish.",
  youAreOut: "You are out of the knockout.",
  youAreWithdrawn: "You have been withdrawn.",
  seeOrganiser: "To play on, see the organiser.",
  finished: (place: number, players: number): string => `You finished ${ordinal(place)} of ${players}.`,
  isOver: "The competition is over.",

  notBegun: "The first round has not begun.",
  whichRound: "Round",
  board: "Board",
  movesFirst: "Moves first",
  opponent: "Opponent",
  result: "Result",
  gamesSoFar: (wins: number[]): string => `(${pair(wins)})`,
  bye: "bye",
  absent: "absent",
  withdrawn: "withdrawn",
  watch: "Watch",
  bracket: "Bracket",
  teams: "Schools and teams",
  team: "School or team",
  columns: {
    place: "Place",
    player: "Player",
    players: "Players",
    points: "Points",
    opponents: "Opp. points",
    headToHead: "Head to head",
    margin: "Seed margin",
  },
  tieBreaks: {
    swiss:
      "Ties are broken by opponents’ points, then by the match between the two, and then by the seed margin.",
    "round-robin": "Ties are broken by the match between the two, and then by the seed margin.",
    knockout: "Players are placed by how far they went, and then by the seed margin.",
  } satisfies Record<Format, string>,

  hallViews: {
    all: "Automatic",
    join: "How to join",
    winners: "Winners",
    pairings: "Pairings",
    boards: "Live boards",
    bracket: "Bracket",
    standings: "Standings",
  },
  fullScreen: "Full screen",
  pageOf: (page: number, pages: number): string => `Page ${page} of ${pages}`,
};
