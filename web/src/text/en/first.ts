// The words that the first screen and a game in play need. The rest are in `later.ts`.
//
// An entry is a whole sentence or label. It takes values, such as players, counts and outlooks, and not
// phrases, so that a language can order and inflect them as it needs. A hole is given as its letter.

import { LIBRARY_MESSAGES } from "../../generated/library";
import { WASM_MESSAGES } from "../../generated/wasm";
import type { Outlook, Player } from "../player";
import {
  capitalised,
  closed,
  counted,
  landing,
  list,
  midSentence,
  name,
  outlookClause,
  possessive,
  seeds,
  verb,
} from "./grammar";

export const first = {
  player: name,
  /** Joins whole sentences into a paragraph, leaving out the empty ones. */
  paragraph: (sentences: string[]): string => sentences.filter(Boolean).join(" "),
  /** The templates for the messages from Rust, by id. Their English is written there. */
  messages: { ...LIBRARY_MESSAGES, ...WASM_MESSAGES },
  /** For the arguments of those messages. */
  numbers: {
    format: (value: number): string => String(value),
    isSingular: (count: number): boolean => count === 1,
  },

  app: {
    name: "Ayoayo",
    titled: (page: string, movesWaiting: number): string =>
      `${movesWaiting ? `(${movesWaiting}) Your move · ` : ""}${page} · Ayoayo`,
    pages: "Pages",
    menu: "Menu",
    language: "Language",
    close: "Close",
    dismiss: "Dismiss",
    retry: "Try again",
    update: "Update",
    updateReady: "A new version is ready. Your games are kept.",
    reload: "Reload",
    unreachable: "The server cannot be reached. Check your connection.",
    noEngine: "The computer player could not be downloaded. Check your connection.",
    noSuchPage: "There is no such page.",
    cannotLoad: "This part of the app could not be loaded. Check your connection.",
    noLanguage: (language: string): string => `${language} could not be loaded. Check your connection.`,
    cannotStart: (why: string): string =>
      `Ayoayo could not start. Check your connection, and reload. (${why})`,
  },

  pages: {
    play: "Play",
    friend: "Play a friend",
    learn: "Learn",
    puzzles: "Puzzles",
    progress: "Progress",
    studies: "Studies",
    backup: "Backup",
    analysis: "Analysis",
    rules: "Rules",
    games: "My games",
    events: "Competitions",
    solved: "The solution",
    train: "Trainer",
  },

  storage: {
    full: "This browser’s storage is full, so changes are not being saved. You can play on.",
    blocked: "This browser blocks storage, so nothing is being saved. You can play on.",
    damaged: "Some saved data was damaged, and has been set aside. You can play on.",
    conflict: "Another tab changed the same game or study. Both versions are kept.",
    newer: "Some data was saved by a newer version, and is left alone. You can play on, unsaved.",
  },

  welcome: {
    title: "Ayò ọlọ́pọ́n",
    about: "The Yoruba game of sowing and capturing seeds. Free, and with no account.",
    question: "How do you capture?",
    captures: {
      ayoayo: "From the facing hole",
      jerin: "By making four",
      "twos-and-threes": "By making two or three",
    },
    learnFirst: "Never played? Learn it",
    otherGames: "Oware and others",
  },

  ruleSet: {
    named: (title: string, tags: string[]): string =>
      tags.length > 0 ? `${title} (${tags.join("; ")})` : title,
    /** They follow the title, above a board. The empty ones are left out. */
    details: (details: string[]): string => details.filter(Boolean).join(" · "),
    seedsTag: (count: number): string => `${seeds(count)} a hole`,
    /** What sets a rule set apart from its game's usual rules, by option and value. */
    tags: {
      "skip=lap": "each lap skips its own hole",
      "skip=move": "only the first hole skipped",
      "skip=none": "no hole skipped",
      "take-last-seed=yes": "last seed taken too",
      "grand-slam=allowed": "a whole row may be taken",
      "grand-slam=barred": "no emptying the other row",
      "empty-capture=yes": "a lone last seed is taken",
    } as Record<string, string>,
  },

  speed: {
    label: "Sowing speed",
    names: { slow: "Slow", normal: "Steady", brisk: "Brisk", fast: "Fast", instant: "Instant" },
  },

  board: {
    name: "Board",
    commentary: "Commentary",
    hole(hole: { letter: string; count: number; owner: Player; uurOwner?: Player; remark?: string }): string {
      const parts = [hole.letter, hole.count ? seeds(hole.count) : "empty", `${possessive(hole.owner)} row`];
      if (hole.uurOwner) parts.push(`${possessive(hole.uurOwner)} uur`);
      if (hole.remark) parts.push(hole.remark);
      return parts.join(", ");
    },
    uur: "uur",
    ends: "ends",
    preview: (end: string | null, taken: number): string =>
      `ends in ${landing(end)}${taken ? `, with ${seeds(taken)} taken` : ""}`,
  },

  refusals: {
    gameOver: (): string => "The game is over.",
    otherRow: (hole: string): string => `${hole} is in the other player’s row.`,
    emptyHole: (hole: string): string => `${hole} is empty.`,
    uur: (hole: string): string => `${hole} is an uur, which is never lifted.`,
    endlessRelay: (hole: string): string =>
      `The relay from ${hole} would never end, so a house rule forbids it.`,
    mustFeed: (hole: string): string => `The other row is empty. You must feed it, and ${hole} would not.`,
    grandSlam: (hole: string): string =>
      `${hole} would empty the other row, and you have a move that does not.`,
  },

  story: {
    sowing: (lap: number, count: number, hole: string): string =>
      `${lap > 1 ? `Lap ${lap}: sowing` : "Sowing"} ${seeds(count)} from ${hole}`,
    skipping: (hole: string): string => `Skipping ${hole}, where these seeds began`,
    gameOver: "The game is over, and the seeds that are left are counted",
    played: (player: Player, hole: string, laps: number, end: string | null): string =>
      `${name(player)} played ${hole}${laps > 1 ? `, ${laps} laps` : ""}, ending in ${landing(end)}.`,
    captured: {
      facing: (player: Player, count: number, holes: string[]): string =>
        `${name(player)} took ${count} from ${list(holes)}, which faces it.`,
      lastSeed: (player: Player): string => `${name(player)} took the last seed too.`,
      twoOrThree: (player: Player, count: number, holes: string[]): string =>
        `${name(player)} took ${count} from ${list(holes)}, for making two or three.`,
      four: (player: Player, count: number, holes: string[]): string =>
        `${name(player)} took ${count} from ${list(holes)}, on reaching four.`,
      lastInPlay: (player: Player, count: number): string =>
        `${name(player)} also took the last ${seeds(count)} in play.`,
    },
    spared: {
      otherRow: "That is the other row, so nothing is taken.",
      facingHoleEmpty: "The facing hole is empty.",
      inUur: "A last seed in an uur ends the move.",
      wholeRow: "Taking a whole row is not allowed, so nothing is taken.",
    },
    uur: (hole: string, facing: string): string =>
      `Three seeds faced it, so ${hole} and ${facing} become uurs.`,
    again: "That earns another move.",
  },

  /** A move in a few words, with no hole's letter. */
  brief: {
    sowing: (player: Player, lap: number): string =>
      `${name(player)} ${verb(player, "sow")}${lap > 1 ? `, lap ${lap}` : ""}`,
    takes: (player: Player, count: number): string =>
      `${name(player)} ${verb(player, "take")} ${count || "nothing"}.`,
    gives: (player: Player, taken: number, given: number): string =>
      `${name(player)} ${taken ? `${verb(player, "take")} ${taken} and ` : ""}${verb(player, "give")} ${given}.`,
    movesAgain: (player: Player): string => `${name(player)} ${verb(player, "move")} again.`,
    how: "How?",
  },

  result: {
    wonBy: (player: Player, score: number, against: number): string =>
      `${name(player)} ${verb(player, "win")} ${score}–${against}.`,
    won: (player: Player): string => `${name(player)} ${verb(player, "win")}.`,
    draw: (south: number, north: number): string => `A draw, ${south}–${north}.`,
    drawn: "A draw.",
    reasons: {
      "no-move": (player: Player): string => `${name(player)} had no move.`,
      "cannot-feed": (player: Player): string => `${name(player)} could not feed the other row.`,
      "empty-row": (player: Player): string => `${name(player)} had an empty row.`,
      "over-half": (player: Player): string => `${name(player)} took over half of the seeds.`,
      "empty-board": (): string => "No seed was left on the board.",
      repetition: (): string => "The position came round a second time.",
      resignation: (player: Player): string => `${name(player)} resigned.`,
      time: (player: Player): string => `${name(player)} ran out of time.`,
      forfeit: (player: Player): string => `${name(player)} forfeited.`,
      agreement: (): string => "The game was stopped there.",
    },
    drawnOnTime: "Time ran out.",
    leftovers(shares: { player: Player; count: number }[]): string {
      const parts = shares.map(({ player, count }) => `${count} went to ${midSentence(player)}`);
      return `Of the seeds left over, ${list(parts)}.`;
    },
    unclaimed: (count: number): string => `Nobody gets the ${seeds(count)} left.`,
  },

  play: {
    toMove: (player: Player): string => (player.kind === "you" ? "Your move." : `${name(player)} to move.`),
    thinking: (player: Player): string => `${name(player)} is thinking…`,
    downloading: "Downloading the computer player…",
    notYourTurn: "It is not your turn.",
    firstMove: "Tap a ringed hole. More seeds wins.",
    sidesChanged: (player: Player): string =>
      `Sides change: ${midSentence(player)} ${verb(player, "move")} first.`,
    gameOf: (number: number, length: number): string => `Game ${number} of ${length}`,
    secondTry: "Second try",
    undo: "Undo",
    beforeUndo: (south: Player, north: Player, moves: number): string =>
      `${name(south)} v ${name(north)}, ${counted(moves, "move")}, before Undo`,
    hint: "Hint",
    findingHint: "Looking for a good move…",
    advice: (hole: string, outlook: Outlook): string =>
      `Try ${hole}. With best play, ${outlookClause(outlook)}.`,
    skip: "Skip",
    replay: "Replay",
    game: "Game",
    new: "New",
    wins: (count: number): string => counted(count, "win"),
    certain: (player: Player): string =>
      `${name(player)} ${verb(player, "have", "has")} over half the seeds, and must win.`,
    stopHere: "Stop here",
    playOn: "Play on",
    cannotThink: (why: string): string => capitalised(closed(why)),
    noSuchGame: "That game is not on this device. It may have been deleted.",
  },
};
