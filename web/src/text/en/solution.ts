// The words for the solution, the trainer, and the tables that prove values.

import type { Outlook, Player } from "../player";
import { capitalised, closed, counted, name, outlookClause } from "./grammar";

export const solved = {
  title: "Ayoayo is solved",
  link: "Ayoayo is solved: see who wins, and how",
  invitation: "The first player can always win. See how that is known, and learn to do it.",
  headline: "The player who moves first can always win.",
  meaning:
    "If neither player ever makes a mistake, South, who starts, wins by 6 seeds: 27 to 21. That takes the right first move: hole C, the third. Hole B wins too, by 2, and with any other move, South can be beaten. Nobody can remember every line, so a game between people is still anyone’s.",
  openings: "Explore the openings",
  aboutOpenings:
    "South has the near row, with the capital letters. Each number is how many seeds its player wins or loses by after playing that hole, if both play perfectly from then on. Press a hole to play it, for either side.",
  perfectGame: "A perfect game",
  aboutPerfectGame: "At every turn each player chooses a move with the highest number.",
  next: (player: Player, hole: string, outlook: Outlook): string =>
    `${name(player)} plays ${hole} next: ${outlookClause(outlook)}.`,
  onlyNext: (hole: string): string => `This game goes on with ${hole}.`,
  estimated: "≈ marks an estimate, not yet proved.",
  movesSoFar: (moves: string[]): string => (moves.length > 0 ? moves.join(" ") : "No moves yet"),
  howKnown: "How it is known",
  method: [
    "A computer worked out every ending with few seeds left, backwards from the last move. Then it searched forwards from the start, until each line that mattered reached one of those endings. Nothing was guessed: every reply was answered.",
    "You need not trust that program. It wrote out South’s answer to everything that North can do, which comes to about 200,000 positions. A short, separate program plays through them all by the rules, in seconds, and finds that South wins every time. Both come with Ayoayo’s source code, for anyone to check.",
    "That list proves the win. The margin of 6 rests on the search, which was checked again move by move.",
  ],
  whichRules: "The rules that this holds for",
  rules: [
    "Each hole starts with four seeds.",
    "A move goes on, lap after lap, until its last seed falls in an empty hole. Each lap skips the hole that it was lifted from.",
    "Ending in your own row captures the seeds in the facing hole. The last seed stays.",
    "You must feed an empty row if you can. A player with no move loses the seeds that are left.",
    "A move that would never end is not allowed. A repeated position ends the game, and the seeds that are left count for nobody.",
  ],
  fullRules: "The rules in full, with examples",
  otherRules: "If your family plays differently",
  aboutOtherRules:
    "With four seeds in a hole, the first player wins under all of these rules too, though not always by the same start. With more or fewer seeds, some games are drawn.",
  seeds: "Seeds in each hole",
  family: (options: string[]): string =>
    options.length > 0 ? capitalised(options.join("; ")) : "The usual rules",
  result: "With perfect play",
  outlook: (outlook: Outlook): string => capitalised(outlookClause(outlook)),
  bestFirst: "Best start",
};

export const train = {
  title: "Learn to win by force",
  introduction:
    "You start with a win that cannot be stopped, and must keep it. Each of your moves is judged at once, by proved values alone. It works offline.",
  about: {
    south: "Move first, against stubborn defences that change from game to game.",
    north: "Move second. South begins with a move that loses, and you must punish it.",
  },
  start: { south: "Play South", north: "Play North" },
  waiting(due: number, later: number): string {
    if (due > 0) return `You have ${counted(due, "missed position")} to try again today.`;
    if (later > 0)
      return `Nothing more is due today. ${counted(later, "missed position")} will come back later.`;
    return "A position that you miss comes back the next day, and then after longer gaps.";
  },
  withMissesDue: (due: number): string => (due > 0 ? `Trainer (${due} to try again)` : "Trainer"),
  startMissed: "Try them again",
  missedBefore: "Missed before",
  wait: "One moment…",
  hinted: "The ringed holes win, by the seeds shown.",
  comesBack: "This position will come back tomorrow.",
  found: (days: number | null): string =>
    days === null
      ? "You found it again, so it will not come back. Press Next, or play on."
      : `You found it. It comes back in ${days} days. Press Next, or play on.`,
  first: "You move first. Find a move that wins by force.",
  punish: (hole: string): string => `South began with ${hole}, which loses. Punish it.`,
  replied: (player: Player, hole: string): string => `${name(player)} played ${hole}.`,
  odds(winning: number, legal: number): string {
    if (legal === 1) return "You have one move.";
    if (winning === legal) return "Any move keeps the win.";
    return winning === 1
      ? "Only one move keeps the win."
      : `Of your ${legal} moves, ${winning} keep the win.`;
  },
  findMost: "Which wins by most?",
  lastTurn: (hole: string, margin: number): string => `Last turn, your ${hole} kept a win by ${margin}.`,
  lastBetter: (hole: string, margin: number): string => `The best then was ${hole}, by ${margin}.`,
  kept: (hole: string, margin: number): string => `${hole} wins by ${margin}.`,
  better: (hole: string, margin: number): string => `${hole} would have won by ${margin}.`,
  winsBy: (margin: number): string => `wins by ${margin}`,
  slipped: (hole: string, outlook: Outlook): string =>
    `${hole} lets the win slip. With best play: ${outlookClause(outlook)}.`,
  refuted(opponent: Player, moves: string[], { taken, given }: { taken: number; given: number }): string {
    const trade = `you take ${taken || "nothing"} and give away ${given || "nothing"}`;
    const later = given > taken ? "" : ", but the cost comes later";
    return `${name(opponent)} punishes it with ${moves[1]}. In the moves ${moves.join(", ")}, ${trade}${later}.`;
  },
  endsGame: "It ends the game at once.",
  won: "You have won, by force.",
  flawless: "You never let it slip.",
  toComeBack: (count: number): string =>
    `${counted(count, "position")} from this game will come back tomorrow.`,
  notProved:
    "This device could not prove the position in time, and the trainer does not guess. Endgame tables help, and it downloads them when online.",
  unwinnable: "There is no win to find in this position.",
};

export const proving = {
  offer: "With larger tables of endings, this device can prove more values.",
  download: (megabytes: number): string => `Download (${megabytes} MB)`,
  title: "Endgame tables",
  downloading: (megabytes: number): string => `Downloading ${megabytes} MB…`,
  failed: "The tables could not be downloaded. Check your connection.",
  kept: (megabytes: number): string => `This device has the larger endgame tables (${megabytes} MB).`,
  unkept: "The larger tables are in use, but this browser cannot keep them for your next visit.",
  remove: "Remove",
  lacksSmall: "The endgame tables could not be downloaded, so less can be proved.",
  refused: (why: string): string => `The server gave no proof: ${closed(why)}`,
};
