// The words for puzzles, for the Progress page and for backups.

import type { Outlook, Player } from "../player";
import { capitalised, counted, levelName, list, name, outlookClause, seeds, shortDate } from "./grammar";

const THEMES: Record<string, string> = {
  "long-relay": "a long relay",
  feeding: "feeding",
  starving: "starving",
  "declining-a-capture": "declining a capture",
  "win-in-one": "a win in one",
  "quiet-move": "a quiet move",
  sacrifice: "a sacrifice",
  "capture-chain": "a chain of captures",
  "round-the-board": "right round the board",
  "long-run": "a long run",
  "several-fours": "several fours",
  "last-seeds": "the last seeds",
  zugzwang: "leaving no safe move",
};

/** Each is for a difficulty under its bound. */
const GRADES = [
  { under: 25, word: "Easy" },
  { under: 50, word: "Middling" },
  { under: 75, word: "Hard" },
  { under: Number.POSITIVE_INFINITY, word: "Very hard" },
];

const grade = (difficulty: number): string => GRADES.find(({ under }) => difficulty < under)?.word ?? "";
const inMoves = (moves: number): string => (moves === 1 ? "with this move" : `within ${moves} moves`);

export const puzzles = {
  goals: { win: "Your move. Only one move wins.", draw: "Your move. Only one move saves the draw." },
  winWithin: (moves: number): string => `Your move. Win ${inMoves(moves)}.`,
  whatWins: "Over half of the seeds is a win.",
  improve: (hole: string): string => `You played ${hole} here. Find a better move.`,
  fromGame: (opponent: Player, started: Date): string =>
    `From your game with ${name(opponent)}, ${shortDate(started)}.`,
  about: (difficulty: number, solved: number): string =>
    `${grade(difficulty)}.${solved > 0 ? ` You have solved ${solved}.` : ""}`,
  hinted: "Try the marked hole. With a hint, this puzzle counts neither for you nor against you.",
  today: "Today’s",
  daily: "Today’s puzzle",
  dailyDone: "Today’s puzzle: done",
  isDone: "You have done today’s puzzle.",
  themes: "Themes",
  choose: "Choose puzzles",
  anyTheme: "Any theme",
  themeNames: THEMES,
  theme: (themeName: string): string => capitalised(themeName),
  mistakes: "Your own mistakes",
  solvedOf: (solved: number, count: number): string => `${solved} of ${count} solved`,
  waiting: (count: number): string => `${count} to try`,
  noMistakes:
    "That is all for now. The costliest moves from your games against the computer come back here, until you solve each at the first try.",
  unknown: "That puzzle is not in this version of the app.",
  thisPuzzle: "This puzzle",
  noSpoilers: "Analyse and Play from here would give the answer away, so they wait for your first try.",
  shareLabel: "A link to this puzzle",
  shareText: (rules: string, isSolved: boolean): string =>
    isSolved ? `I solved this ${rules} puzzle. Can you?` : `Can you solve this ${rules} puzzle?`,
  right: "Right!",
  goOn: "Right! Now find the next move.",
  goOnWithin: (moves: number): string => `Right! Now win ${inMoves(moves)}.`,
  solved: "Solved!",
  solvedWithHint: "Solved, with a hint.",
  outcome: (outlook: Outlook): string => `With best play, ${outlookClause(outlook)}.`,
  cannotBeCaught: "The game is yours.",
  themed: (themeNames: string[]): string => (themeNames.length > 0 ? `Theme: ${list(themeNames)}.` : ""),
  wrong: "That is not it. Try again.",
  refuted: (line: string[], outlook: Outlook): string =>
    `Your move leads to ${line.join(" ")}, and then: ${outlookClause(outlook)}.`,
  stopped: (reply: string): string => `After the reply ${reply}, there is no win in time.`,
  doesNotWin: "That does not win.",
};

export const progress = {
  whichGame: "Which game",
  ladder: "The ladder",
  record(won: number, drawn: number, lost: number): string {
    if (won + drawn + lost === 0) return "Not played";
    return `Won ${won}${drawn > 0 ? `, drew ${drawn}` : ""}, lost ${lost}`;
  },
  play: (level: number): string => `Play ${levelName(level)}`,
  suggestions: {
    begin: (level: number): string => `Finish a game against ${levelName(level)} to begin.`,
    stay: (level: number): string => `Stay with ${levelName(level)} for now.`,
    up: (level: number): string => `Three wins in a row. Move up to ${levelName(level)}.`,
    down: (level: number): string => `Three losses in a row. ${levelName(level)} may be more fun.`,
  },
  givenAway: "Seeds given away",
  aboutGivenAway:
    "What each of your moves cost against the best one, added up. It is an estimate, and can pass 48, since your opponent gives seeds back. Lower is better. Tap a bar to review that game.",
  noneAppraised: "This fills in as you finish games against the computer.",
  average: (count: number, games: number): string =>
    `About ${seeds(count)} a game, over ${games === 1 ? "your last game" : `your last ${games}`}.`,
  before: (count: number): string => `Before that, about ${count}.`,
  bar: (started: Date, count: number): string => `${shortDate(started)}: about ${seeds(count)}`,
  appraise: (games: number): string => `Count ${counted(games, "more game")}`,
  appraising: "Counting…",
  days: "Days played",
  daysPlayed: (count: number): string => `${counted(count, "day")} in all.`,
  playedOn: (date: Date): string => `Played on ${shortDate(date)}`,
  weekday: (date: Date): string => date.toLocaleDateString("en-GB", { weekday: "narrow" }),
  puzzles: (rules: string, solved: number, strength: number): string =>
    `You have solved ${solved} in ${rules}. Your puzzle strength is ${strength} of 100.`,
};

export const backup = {
  link: "Backup, and what was deleted",
  about:
    "Your games, studies, progress and settings are kept in this browser alone. Save them to one file, to keep them safe or to take them to another device.",
  mayBeCleared:
    "This browser has not promised to keep them. Safari, for one, clears a site after a week with no visit, unless it is on the home screen.",
  save: "Save everything to a file",
  private: "The file also holds your seats in online games, so keep it to yourself.",
  restore: "Restore from a file",
  aboutRestore: "It adds to what is here. No game or study on this device is replaced by another.",
  restored: (games: number, studies: number): string =>
    `Restored. The file had ${counted(games, "game")} and ${studies} ${studies === 1 ? "study" : "studies"}.`,
  nothingNew: "The file has nothing that this device lacks.",
  unsaved:
    "Some of your work is not stored, and will go when this page closes. Save it to a file under Backup, or make room.",
  damaged: (count: number): string => `${capitalised(counted(count, "item"))} in it could not be read.`,
  notKept: "But this browser could not store it all, so keep the file.",
  problems: {
    notABackup:
      "That file is not a backup from this app, or it has been cut short or saved in another encoding. Nothing has changed.",
    newer: "That backup was made by a newer version of the app. Update, and try again.",
    tooLarge: "That file is too large to be a backup. Nothing has changed.",
  },
  bin: "Recently deleted",
  aboutBin: (days: number): string =>
    `What you delete waits here for at least ${days} days. So does a copy from before much was erased or undone.`,
  deleted: "Deleted. It waits under Backup.",
  noRoomToDelete: "Storage is too full to keep a copy, so there would be no way back.",
  reallyDelete: "Delete this for good?",
  keepOne: "Keep it",
  deleteForGood: "Delete for good",
  keptSince: (date: Date): string =>
    `Here since ${date.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}`,
  putBack: "Put back",
  putBackResults: {
    added: "Put back, beside any later version.",
    alreadyHere: "You have that already.",
    unreadable: "That cannot be read by this version of the app.",
  },
  empty: "Delete all for good",
  reallyEmpty: (count: number): string => `Delete ${counted(count, "item")} for good?`,
  keep: "Keep them",
};
