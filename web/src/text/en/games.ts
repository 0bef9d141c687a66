// The words for setting up a game, for its ending, and for the list of games.

import type { Side } from "../../core/wire";
import type { Player } from "../player";
import { closed, counted, levelName, midSentence, name, shortDate, sideName, verb } from "./grammar";

/** Each option as a question, with an answer for each of its values. */
const OPTIONS: Record<string, { question: string; answers: Record<string, string> }> = {
  seeds: { question: "Seeds in each hole at the start", answers: {} },
  skip: {
    question: "When your seeds go right round the board",
    answers: {
      lap: "Skip the hole that you just lifted",
      move: "Skip only the hole that you began from",
      none: "Sow into every hole",
    },
  },
  "take-last-seed": {
    question: "When you capture",
    answers: { no: "Leave your last seed", yes: "Take your last seed too" },
  },
  "grand-slam": {
    question: "May you leave your opponent with no seeds?",
    answers: { allowed: "Yes", barred: "Only if every move does" },
  },
  "empty-capture": {
    question: "When your last seed faces an empty hole",
    answers: { no: "Leave it", yes: "Take it all the same" },
  },
};

export const setup = {
  title: "New game",
  opponent: "Opponent",
  computer: "The computer",
  sameDevice: "A friend here",
  byLink: "Or play a friend by link",
  level: (level: number): string => `Level: ${levelName(level)}`,
  side: "You move",
  sides: { south: "First", north: "Second", random: "Either" },
  names: { south: "Who moves first?", north: "Who moves second?" },
  match: (games: number): string => (games === 1 ? "Match: one game" : `Match: best of ${games} games`),
  more: "More games",
  optionsOf: (title: string): string => `How your family plays ${title}`,
  options: OPTIONS,
  start: "Start",
  fromHere: "Play from here",
  youPlay: (side: Side): string => `You play ${sideName(side)}, and it is your move.`,
};

export const thisGame = {
  title: "This game",
  moves: "Moves",
  noMoves: "No move has been played.",
  redo: "Put back the undone moves",
  earlierVersion: "An earlier version of this game is under Recently deleted",
  resign: "Resign",
  reallyResign: "Resign this game?",
  whoResigns: "Who resigns?",
  resigns: (player: Player): string => `${name(player)} resigns`,
  flip: "Turn the board",
  analyse: "Analyse",
  review: "Review",
  export: "Export OGN",
  cannotExport: (why: string): string => `That could not be exported: ${closed(why)}`,
  rematch: "Rematch",
};

export const ending = {
  champion: (player: Player, wins: number): string =>
    `${wins} in a row: ${midSentence(player)} ${verb(player, "are", "is")} ọ̀ta!`,
  tookLead: (player: Player, move: number, count: number): string =>
    `${name(player)} took ${count} at move ${move}, and stayed ahead in seeds.`,
  ledThroughout: (player: Player): string =>
    `${name(player)} ${verb(player, "were", "was")} ahead from start to finish.`,
  wonByLeftovers: (player: Player): string => `The seeds left over won it for ${midSentence(player)}.`,
  matchLead: (player: Player, wins: number, against: number): string =>
    `${name(player)} ${verb(player, "lead")} the match ${wins}–${against}.`,
  matchLevel: (wins: number): string => `The match is level at ${wins}–${wins}.`,
  matchWon: (player: Player, wins: number, against: number): string =>
    `${name(player)} ${verb(player, "win")} the match ${wins}–${against}!`,
  matchWonOnSeeds: (player: Player, count: number, against: number): string =>
    `${name(player)} ${verb(player, "win")} the match on seeds, ${count}–${against}!`,
  matchDrawn: "The match is drawn, in games and in seeds.",
  nextGame: "Next game",
  again: "Play again",
  tryLevel: (level: number): string => `Try ${levelName(level)}`,
  share: "Share",
  shareLabel: "A link to this game",
  shareText: (rules: string, result: string): string => `${rules}: ${result}`,
};

export const games = {
  online: "With friends",
  withMovesWaiting: (count: number): string => `My games: ${counted(count, "move")} to make`,
  onDevice: "On this device",
  none: "Your games will be kept here.",
  versus: (south: Player, north: Player): string => `${name(south)} v ${name(north)}.`,
  about: (rules: string, moves: number, started: Date): string =>
    `${rules}, ${counted(moves, "move")}, ${shortDate(started)}.`,
  inMatch: (number: number, length: number): string => `Game ${number} of ${length}.`,
  inCompetition: (round: number): string => `Round ${round} of a competition.`,
  secondTry: "A second try.",
  open: "Open",
  delete: "Delete",
  more: "Show more",
  exportAll: "Export all as OGN",
};

export const settings = {
  sound: "Sound",
  preview: "Move preview",
  aboutPreview: "Point at a hole, or tap it once, to see where the move ends and what it takes.",
  on: "On",
  off: "Off",
  theme: "Look",
  themes: { auto: "Auto", light: "Light", dark: "Dark", contrast: "High contrast" },
  keys: "With a keyboard, 1 to 6 or a hole’s letter plays it, and the arrows move between holes.",
  isOffline: "The app is saved on this device, and works offline.",
  notOffline: "The app is not saved for use offline. That needs HTTPS, and a moment to download.",
};

export const language = {
  unchecked: "Français and Yorùbá are model-translated. No native speaker has checked them yet.",
  notLoaded: (name: string): string => `${name} has not loaded yet. It needs a connection the first time.`,
  correct: "Correct a mistake",
  howToCorrect: (folder: string): string =>
    `Tell whoever gave you this app what it says, and what it should say. The words are in the folder ${folder} of its source code, and the page docs/languages.md there says how to change them.`,
};
