// Every word that the app shows or speaks.
//
// An entry is a whole sentence or label. It takes values, such as players, counts and outlooks, and not
// phrases, so that a language can order and inflect them as it needs. A hole is given as its letter.

import type { Judgement, Side } from "../core/wire";
import { LIBRARY_MESSAGES } from "../generated/library";
import type { ClockSettings } from "../generated/server";
import { WASM_MESSAGES } from "../generated/wasm";
import type { Outlook, Player } from "./player";

type Severity = NonNullable<Judgement["severity"]>;

const SIDE_NAMES = { south: "South", north: "North" };
const LEVEL_NAMES = ["First steps", "Beginner", "Learner", "Regular", "Sharp", "Expert", "Master", "Ọ̀ta"];
const SEVERITIES = { slip: "a slip", mistake: "a mistake", blunder: "a blunder" };

const PUZZLE_THEMES: Record<string, string> = {
  "long-relay": "a long relay",
  feeding: "feeding",
  starving: "starving",
  "declining-a-capture": "declining a capture",
};

const OPTION_VALUES: Record<string, string> = {
  lap: "Its own hole",
  move: "The first hole",
  none: "No hole",
};

const listFormat = new Intl.ListFormat("en-GB");

const list = (items: string[]): string => listFormat.format(items);
const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
const seeds = (count: number): string => counted(count, "seed");
const about = (isExact: boolean): string => (isExact ? "" : "about ");
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
/** With a full stop, unless it is a question. */
const closed = (text: string): string => (text.endsWith("?") ? text : `${text}.`);
/** Where a move ends: a hole, or null for the store. */
const landing = (hole: string | null): string => hole ?? "the store";

/** Such as "1 minute and 40 seconds". */
function duration(totalSeconds: number): string {
  const minutes = Math.floor(totalSeconds / 60);
  const seconds = totalSeconds % 60;
  if (minutes === 0) return counted(seconds, "second");
  if (seconds === 0) return counted(minutes, "minute");
  return list([counted(minutes, "minute"), counted(seconds, "second")]);
}

/** As a label, or at the start of a sentence. A person's name keeps its own capitals. */
function name(player: Player): string {
  switch (player.kind) {
    case "you":
      return "You";
    case "person":
      return player.name;
    case "side":
      return SIDE_NAMES[player.side];
    case "computer":
      return LEVEL_NAMES[player.level - 1] ?? "";
  }
}

function midSentence(player: Player): string {
  return player.kind === "you" ? "you" : name(player);
}

function possessive(player: Player): string {
  return player.kind === "you" ? "your" : `${name(player)}’s`;
}

/** The form of a verb that agrees with the player. */
function verb(player: Player, secondPerson: string, thirdPerson = `${secondPerson}s`): string {
  return player.kind === "you" ? secondPerson : thirdPerson;
}

function outlookClause({ leader, margin, isExact }: Outlook): string {
  if (!leader) return isExact ? "a draw" : "about level";
  return `${midSentence(leader)} ${verb(leader, isExact ? "win" : "lead")} by ${about(isExact)}${margin}`;
}

export const en = {
  player: name,
  /** Joins whole sentences into a paragraph, leaving out the empty ones. */
  paragraph: (sentences: string[]): string => sentences.filter(Boolean).join(" "),
  /** The templates for the messages from Rust that Play needs, by id. Their English is written there. */
  messages: { ...LIBRARY_MESSAGES, ...WASM_MESSAGES },
  /** All the other templates, which would slow the first load. */
  loadLaterMessages: () => import("./en-later"),

  app: {
    name: "Ayoayo",
    titled: (page: string): string => `${page} · Ayoayo`,
    pages: "Pages",
    menu: "Menu",
    close: "Close",
    dismiss: "Dismiss",
    retry: "Try again",
    update: "Update",
    updateReady: "A new version is ready. Your games are kept.",
    isOffline: "The app is saved on this device, and works offline.",
    notOffline: "The app is not saved for use offline. That needs HTTPS, and a moment to download.",
    noEngine: "The engine could not be loaded",
    noSuchPage: "There is no such page.",
    cannotLoad: "This page could not be loaded. Check your connection.",
    cannotStart: (why: string): string =>
      `Ayoayo could not start. Check your connection, and reload. (${why})`,
  },

  pages: {
    play: "Play",
    friend: "Play a friend",
    learn: "Learn",
    puzzles: "Puzzles",
    analysis: "Analysis",
    rules: "Rules",
    games: "My games",
  },

  storage: {
    full: "This browser’s storage is full, so games are not being saved. You can play on.",
    blocked: "This browser blocks storage, so games are not being saved. You can play on.",
    damaged: "Some saved data was damaged, and has been set aside. You can play on.",
    newer: "Some data was saved by a newer version, and is left alone. You can play on, unsaved.",
  },

  settings: {
    speed: "Sowing speed",
    speeds: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
    sound: "Sound",
    preview: "Move preview",
    aboutPreview: "Point at a hole, or tap it once, to see where the move ends and what it takes.",
    on: "On",
    off: "Off",
    theme: "Look",
    themes: { auto: "Auto", light: "Light", dark: "Dark", contrast: "High contrast" },
    keys: "With a keyboard, 1 to 6 or a hole’s letter plays it, and the arrows move between holes.",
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
      agreement: (): string => "The game was stopped by agreement.",
    },
    drawnOnTime: "Time ran out.",
    leftovers(shares: { player: Player; count: number }[]): string {
      const parts = shares.map(({ player, count }) => `${count} to ${midSentence(player)}`);
      return `The seeds left over went: ${list(parts)}.`;
    },
    unclaimed: (count: number): string => `Nobody gets the ${seeds(count)} left.`,
  },

  value: {
    /** It stands alone, beside a move. */
    outlook: outlookClause,
    /** `+4` if exact, and `+3.7` if not. */
    signed(value: number, isExact: boolean): string {
      const digits = Math.abs(value).toFixed(isExact ? 0 : 1);
      if (Number(digits) === 0) return digits;
      return `${value < 0 ? "−" : "+"}${digits}`;
    },
  },

  play: {
    toMove: (player: Player): string => (player.kind === "you" ? "Your move." : `${name(player)} to move.`),
    thinking: (player: Player): string => `${name(player)} is thinking…`,
    notYourTurn: "It is not your turn.",
    welcome: "Tap a ringed hole to sow its seeds. Whoever ends with more seeds wins.",
    undo: "Undo",
    hint: "Hint",
    findingHint: "Looking for a good move…",
    advice: (hole: string, outlook: Outlook): string =>
      `Try ${hole}. With best play, ${outlookClause(outlook)}.`,
    skip: "Skip",
    replay: "Replay",
    game: "Game",
    thisGame: "This game",
    moves: "Moves",
    noMoves: "No move has been played.",
    new: "New",
    newGame: "New game",
    resign: "Resign",
    flip: "Turn the board",
    analyse: "Analyse",
    review: "Review",
    export: "Export OGN",
    cannotExport: (why: string): string => `That could not be exported: ${closed(why)}`,
    rematch: "Rematch",
    wins: (count: number): string => counted(count, "win"),
    champion: (player: Player, wins: number): string =>
      `${wins} in a row: ${midSentence(player)} ${verb(player, "are", "is")} ọ̀ta!`,
    certain: (player: Player): string =>
      `${name(player)} ${verb(player, "have", "has")} over half the seeds, and must win.`,
    stopHere: "Stop here",
    playOn: "Play on",
    cannotThink: (why: string): string => `The computer cannot think just now. ${capitalised(why)}.`,
  },

  setup: {
    opponent: "Opponent",
    computer: "The computer",
    sameDevice: "A friend here",
    byLink: "Or play a friend by link",
    level: (level: number): string => `Level: ${LEVEL_NAMES[level - 1]}`,
    side: "You move",
    sides: { south: "First", north: "Second", random: "Either" },
    whichAyo: "How do you capture?",
    captures: {
      ayoayo: "From the facing hole",
      jerin: "By making four",
      "twos-and-threes": "By making two or three",
    },
    more: "More games, and options",
    options: {
      seeds: "Seeds in each hole",
      skip: "A lap passes over",
      "take-last-seed": "A capture takes the last seed too",
      "grand-slam": "Emptying the other row",
      "empty-capture": "A last seed is taken even facing nothing",
    } as Record<string, string>,
    optionValue: (value: string): string => OPTION_VALUES[value] ?? capitalised(value),
    start: "Start",
  },

  games: {
    online: "With friends",
    onDevice: "On this device",
    none: "Your games will be kept here.",
    versus: (south: Player, north: Player): string => `${name(south)} v ${name(north)}.`,
    about(rules: string, moves: number, started: Date): string {
      const date = started.toLocaleDateString("en-GB", { dateStyle: "medium" });
      return `${rules}, ${counted(moves, "move")}, ${date}`;
    },
    open: "Open",
    delete: "Delete",
    reallyDelete: "Delete for good",
    more: "Show more",
    exportAll: "Export all as OGN",
  },

  learn: {
    title: "Learn ayò",
    introduction:
      "Seven short lessons, in which you make the moves. In ten minutes you can play a whole game.",
    lessons: {
      sowing: "Sowing",
      relay: "The relay",
      capturing: "Capturing",
      skipping: "The skipped hole",
      feeding: "Feeding",
      ending: "The end",
      tactics: "First tactics",
    },
    numbered: (number: number, lesson: string): string => `${number}. ${lesson}`,
    progress: (number: number, count: number): string => `${number} of ${count}`,
    done: "done",
    all: "Lessons",
    right: "That’s it.",
    wrong: "Not that one. Try again.",
    pressNext: "Well done. Go on when you are ready.",
    again: "Try again",
    next: "Next",
    firstGame: "Play a game",
    tasks: {
      sow: {
        task: "Tap B.",
        before: "Your holes are A to F, with the pale numbers. A move lifts all the seeds of one of them.",
        after:
          "The seeds drop one by one into the next holes, anticlockwise. When the last falls in an empty hole, your move is over.",
      },
      sowAcross: {
        task: "Now tap E.",
        before: "Sowing does not stop at the end of your row.",
        after:
          "After F comes a, in your opponent’s row, and after f comes A again. The stores at the ends get no seeds from sowing.",
      },
      relay: {
        task: "Tap A, and watch the last seed.",
        before: "It will fall in C, which already has seeds.",
        after:
          "When the last seed falls on others, you lift them all and sow on. That is the relay. It stops only in an empty hole.",
      },
      longRelay: {
        task: "Tap E, and follow the hand.",
        before: "A real game starts with four seeds in each hole, so relays run long, through both rows.",
        after:
          "Every new lap began where the last seed of the one before fell. You can skip or replay any move.",
      },
      capture: {
        task: "Tap B.",
        before: "Its last seed will fall in D, an empty hole of your own row. Look at what faces D.",
        after:
          "When you stop in your own row, you take all the seeds in the facing hole. They go to your store.",
      },
      findCapture: {
        task: "Capture the six seeds in c.",
        before: "They face D. Which relay stops there?",
        after:
          "A fell on the seed in B, and those two reached D. Counting a relay ahead is the heart of the game.",
      },
      skip: {
        task: "Tap C, with its twelve seeds.",
        before: "That is enough to go right round the board.",
        after: "A lap passes over the hole that it came from. This only matters with twelve seeds or more.",
      },
      feed: {
        task: "Give your opponent some seeds.",
        before: "Their row is empty. If you can leave them a seed, you must.",
        after: "That is feeding. If no move can feed them, you may play any move.",
      },
      finish: {
        task: "Take their last seed.",
        before: "You may empty their row. When a player has no move, the game ends.",
        after:
          "North has no move, so you take all that is left, and win 26–22. With 25 seeds, a win is certain.",
      },
      defend: {
        task: "Save your six seeds in C.",
        before: "North threatens to play c into the empty d, which faces them.",
        after: "Before each move, look at the empty holes in the other row. What faces them is in danger.",
      },
      decline: {
        task: "Find the best move.",
        before: "You can capture at once. But first ask what North could take in reply.",
        after:
          "Taking two would have cost you the six in D. Count the reply as well as the capture. You are ready to play!",
      },
    },
    wordsTitle: "In Yoruba",
    words: [
      { word: "ayò, ayò ọlọ́pọ́n", meaning: "the game" },
      { word: "ọpọ́n", meaning: "the board" },
      { word: "ọmọ ayò", meaning: "a seed" },
      { word: "ihò, ilé", meaning: "a hole" },
      { word: "jẹ", meaning: "to capture" },
      { word: "alátakò", meaning: "the opponent" },
      { word: "ọ̀ta", meaning: "the winner; by custom, of three games in a row" },
      { word: "òpè", meaning: "the loser" },
      { word: "Mo kí ọ̀ta, mo kí òpè", meaning: "how a passer-by greets the players" },
    ],
  },

  rules: {
    of: (title: string): string => `Rules of ${title}`,
    all: "Games",
    unknown: (rules: string): string => `There is no game called “${rules}”. These are the usual rules.`,
    houseRule: "A house rule: no source covers this case, so this app decides it.",
    options: "Options",
    tryIt: "Try it",
    tryUsual: "Try it, with the usual options",
    play: (hole: string): string => `Play ${hole}, or any move.`,
    reset: "Reset",
    start: (title: string): string => `Play ${title}`,
    origins: {
      ayoayo:
        "The relay game of the Yoruba of Nigeria, as Wikipedia and John Pratt describe it. Families play it differently, so it has options.",
      jerin: "The Yoruba game of fours, called Nam-nam in Ghana. This is one round of it, after oware.org.",
      "twos-and-threes":
        "Ayò as Odeleye described it in 1977, and the game that many Nigerian players mean by that name.",
      oware:
        "The game of tournaments, also called Abapa or Warri. No federation’s rule book was at hand, so these rules are not official.",
      awari:
        "The form of twos and threes that Romein and Bal solved by computer. These rules follow Lincke (2002).",
      kalah:
        "Often sold simply as mancala. These rules follow Irving, Donkers and Uiterwijk (2000), whose capture from an empty hole is an option.",
      endodoi:
        "The Maasai relay game. It is close to Ayoayo, but skips no hole, takes the last seed and has no duty to feed.",
      "layli-goobalay":
        "The Somali relay game, here on the short board. Its uurs are holes that gather seeds for their owner.",
    } as Record<string, string>,
    examples: {
      oneLap: "A move is one lap",
      relay: "A last seed that falls on others starts a new lap",
      facing: "Stop in your own row, and take the facing seeds",
      facingAndLast: "Stop in your own row, and take the facing seeds and the last one",
      skip: "A lap of twelve passes over its own hole",
      feeding: "An empty row must be fed",
      noMove: "With no move left, the game ends",
      uur: "Three facing seeds make a pair of uurs",
      four: "A last seed that makes four captures for you",
      fourGiven: "Any other four goes to the row’s owner",
      run: "Twos and threes are taken in a run",
      wholeRowSpared: "Taking the whole row takes nothing",
      wholeRowBarred: "F would take the whole row, so it is not allowed",
      again: "Stop in your store, and move again",
    },
  },

  link: {
    title: "Share a link",
    game: "The whole game",
    position: "This position",
    copy: "Copy link",
    share: "Send…",
    copied: "Copied.",
    copyByHand: "It is selected. Copy it from there.",
    cannotOpen: "This link cannot be opened",
    cutShort: "The link is incomplete. Part of it may have been cut off.",
    newer: "The link was made by a newer version of the app.",
    damaged: (why: string): string => `The link is damaged: ${why}.`,
    untouched: "Your own games are as they were.",
  },

  analysis: {
    lines: "Each move’s value",
    verdict: (hole: string, outlook: Outlook): string => `Best is ${hole}: ${outlookClause(outlook)}.`,
    allExact: "These values are exact.",
    fromServer: "Exact values from the server’s tables, which know nothing of earlier positions repeating.",
    depth: (depth: number, isThinking: boolean): string =>
      `Depth ${depth}${isThinking ? "…" : "."} Dashed values are estimates.`,
    deeper: "Go deeper",
    noMoves: "Play moves for either side, or import a game under More.",
    comment: "Comment on this move",
    promote: "Make main line",
    prune: "Delete from here",
    first: "Start",
    back: "Back",
    forward: "Forward",
    last: "End",
    more: "More",
    review: "Review the game",
  },

  editor: {
    title: "Set up a position",
    hole: (letter: string): string => `Hole ${letter}`,
    store: (side: Side): string => `${SIDE_NAMES[side]}’s store`,
    turn: "To move",
    uurs: "For an uur, add its owner’s letter: 2s for South, or 2n for North.",
    start: "Starting position",
    clear: "Empty board",
    invalid: (why: string): string => `${capitalised(why)}.`,
  },

  importing: {
    title: "Import a game",
    paste: "Paste OGN, a PlayStrategy game, a list of moves or a position",
    rules: "Rules, if the game does not name them",
    boardRules: (title: string): string => `As on the board: ${title}`,
    options: "Options",
    numbering: "Choose how the holes are numbered",
    anyNumbering: "Not chosen",
    reading: "Reading…",
    numberings: {
      "1-6": "1-6, for each player",
      "0-5": "0-5, for each player",
      "1-12": "1-12, round the board",
      "0-11": "0-11, round the board",
      "1-13": "1-13, with 7 as a store",
    },
    open: "Open",
    file: "Or choose a file",
    choose: (count: number, hasMore: boolean): string =>
      `Choose one of ${hasMore ? "the first " : ""}${count} games`,
    tooLarge: (megabytes: number): string => `That is over the limit of ${megabytes} MB.`,
    failed: (why: string): string => `That could not be read: ${closed(why)}`,
    summary: (opening: string, count: number): string =>
      `${opening}${count > opening.length ? "…" : ""} (${counted(count, "move")})`,
    note: (text: string): string => `${capitalised(text)}.`,
    warnings: (first: string, more: number): string =>
      `${capitalised(closed(first))}${more ? ` And ${counted(more, "more warning")}.` : ""}`,
  },

  review: {
    states: {
      running: "Reviewing…",
      done: "Review complete.",
      stopped: "Review stopped. These are first impressions.",
    },
    cancel: "Cancel",
    graph: "The value through the game",
    graphAt: (ply: number, south: Player, value: number): string =>
      `After ${counted(ply, "move")}, ${value.toFixed(1)} for ${midSentence(south)}`,
    total: (player: Player, count: number, isExact: boolean): string =>
      `${name(player)} gave up ${about(isExact)}${seeds(count)} of margin.`,
    turned: (number: number, hole: string, isExact: boolean): string =>
      `The result ${isExact ? "turned" : "seems to have turned"} at move ${number}, ${hole}`,
    neverTurned: (isExact: boolean): string =>
      isExact
        ? "No move changed the result."
        : "No turning point was found, but some values are only estimates.",
    losses: "Each move’s loss in seeds",
    nextMistake: "Next mistake",
    sound: (number: number, player: Player, hole: string): string =>
      `Move ${number}: ${midSentence(player)} played ${hole}, a sound move.`,
    erred(
      number: number,
      player: Player,
      hole: string,
      cost: { severity: Severity; loss: number; isExact: boolean },
    ): string {
      const verdict = `${SEVERITIES[cost.severity]}, costing ${about(cost.isExact)}${cost.loss}`;
      return `Move ${number}: ${possessive(player)} ${hole} was ${verdict}.`;
    },
    after: (hole: string, outlook: Outlook): string =>
      `After ${hole}, with best play: ${outlookClause(outlook)}.`,
    wouldTake: (hole: string, count: number): string => `${hole} would have taken ${seeds(count)} at once.`,
    wouldAvoid: (hole: string, count: number, reply: string): string =>
      `${hole} would have avoided the reply ${reply}, which takes ${count}.`,
    paysLater: (hole: string): string => `${hole} was better, and gains later on.`,
    compared: (better: string, ifBetter: Outlook, played: string, ifPlayed: Outlook): string =>
      `After ${better}, ${outlookClause(ifBetter)}; after ${played}, ${outlookClause(ifPlayed)}.`,
    played: "played",
    better: "better",
    findBetter: (hole: string): string => `Find a better move than ${hole}.`,
    found: "Yes, that is the best move.",
    notBest: "There is a better one.",
    onlyLooking: "Choose Try again at a mistake, or Analyse to move freely.",
  },

  puzzles: {
    goals: { win: "Your move. Only one move wins.", draw: "Your move. Only one move saves the draw." },
    about: (isDaily: boolean, difficulty: number, solved: number): string =>
      `${isDaily ? "The puzzle of the day. " : ""}Difficulty ${difficulty} of 100. You have solved ${solved}.`,
    rating: (rating: number): string => `Rating ${rating}`,
    daily: "Today’s",
    right: "Right!",
    goOn: "Right! Now find the next move.",
    solved: "Solved!",
    justAsGood: "Solved! That move does it too.",
    outcome(outlook: Outlook, themes: string[]): string {
      const result = `With best play, ${outlookClause(outlook)}.`;
      if (themes.length === 0) return result;
      return `${result} Theme: ${list(themes.map((theme) => PUZZLE_THEMES[theme] ?? theme))}.`;
    },
    wrong: (hole: string): string => `${hole} lets it slip.`,
    refuted: (line: string[], outlook: Outlook): string =>
      `Best play goes ${line.join(" ")}, and then: ${outlookClause(outlook)}.`,
  },

  online: {
    title: "Play a friend by link",
    needsServer:
      "Playing by link needs a server, and this copy of the app has none. Run “ayo serve” on a computer that you can both reach, and open the app from there.",
    unreachable: "The server cannot be reached. Check your connection.",
    restWorks: "Everything else works without it, including two people on this device.",
    refused: (why: string): string => `${capitalised(why)}.`,
    notDone: (why: string): string => `That could not be done: ${closed(why)}`,
    expired: "This invitation has expired.",
    connection: { connecting: "Connecting…", live: "Connected", lost: "Reconnecting…" },
    name: "Your name (optional)",
    clock: "Clock",
    clocks: { none: "None", perMove: "Per move", total: "Total time" },
    secondsPerMove: "Seconds for each move",
    minutesEach: "Minutes for each player",
    increment: "Seconds added for each move",
    /** The clock's times are in seconds. */
    terms(rules: string, clock: ClockSettings | null): string {
      if (!clock) return `${rules}, with no clock.`;
      const { per_move, total = 0, increment = 0 } = clock;
      const allowance = per_move
        ? counted(per_move, "second")
        : `${duration(total)} each, plus ${counted(increment, "second")}`;
      return `${rules}, ${allowance} a move. The clock starts once both have moved.`;
    },
    invite: "Make the invitation",
    inviteTitle: "Invite your friend",
    sendThis: "Send them this link",
    showLink: "Invite",
    code: "QR code of the link",
    onlyHere:
      "This link works only on this computer, and will not open on a friend’s phone. To reach phones on your network, start the server with: ayo serve --host 0.0.0.0",
    waitingForFriend: "Waiting for a friend to join.",
    invitedBy: (inviter: Player | null): string =>
      inviter ? `${name(inviter)} invites you` : "You are invited",
    join: "Join the game",
    joinShort: "Join",
    watch: "Just watch",
    onlyWatching: "You are watching this game.",
    sending: "Sending your move…",
    lowOnTime: (side: Side): string => `${SIDE_NAMES[side]} has ten seconds left.`,
    takeback: "Take back",
    draw: "Draw",
    reallyResign: "Resign this game?",
    asked: {
      draw: "You offered a draw.",
      takeback: "You asked to take back your move.",
      rematch: "You asked for a rematch.",
    },
    asks: {
      draw: (player: Player): string => `${name(player)} offers a draw.`,
      takeback: (player: Player): string => `${name(player)} asks to take back a move.`,
      rematch: (player: Player): string => `${name(player)} wants a rematch.`,
    },
    accept: "Accept",
    decline: "Decline",
    share: "Invite onlookers",
    watchLink: "Anyone with this link can watch",
    moveSeat: "Move to another device",
    seatLink: "Open this on your other device",
    seatWarning: "Keep this link to yourself. Whoever has it can move for you.",
    adoptQuestion:
      "This link holds a player’s seat in a game. If it is yours, you can play from this device too.",
    adopt: "Play from this device",
  },
};
