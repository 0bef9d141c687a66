// The words for links, Analysis, studies and Review.

import type { Judgement, Side } from "../../core/wire";
import type { Outlook, Player } from "../player";
import {
  about,
  capitalised,
  closed,
  counted,
  midSentence,
  name,
  outlookClause,
  possessive,
  seeds,
  sideName,
} from "./grammar";

type Severity = NonNullable<Judgement["severity"]>;

/** What each player takes over a line of play. */
interface Trade {
  taken: number;
  given: number;
}

const SEVERITIES = { slip: "a slip", mistake: "a mistake", blunder: "a blunder" };

/** In characters. */
const LONGEST_EXCERPT = 40;

function excerpt(text: string): string {
  const characters = [...text];
  return characters.length > LONGEST_EXCERPT ? `${characters.slice(0, LONGEST_EXCERPT).join("")}…` : text;
}

function tradeClause({ taken, given }: Trade): string {
  if (taken === 0) return given === 0 ? "gives nothing away" : `gives away ${given}`;
  return given === 0 ? `takes ${taken}` : `takes ${taken} and gives away ${given}`;
}

export const value = {
  /** It stands alone, beside a move. */
  outlook(outlook: Outlook): string {
    const { leader, margin, isExact } = outlook;
    return leader && !isExact ? `${name(leader)} by about ${margin}` : outlookClause(outlook);
  },
  /** In whole seeds: `+4` if exact, and `≈+4` if not. */
  signed(margin: number, isExact: boolean): string {
    const count = Math.round(Math.abs(margin));
    const sign = margin < 0 ? "−" : "+";
    return `${isExact ? "" : "≈"}${count === 0 ? "" : sign}${count}`;
  },
};

export const link = {
  title: "Share a link",
  game: "The whole game",
  dropsNotes: "A link holds the main line alone. Export OGN to pass on the comments and variations too.",
  position: "This position",
  copy: "Copy link",
  share: "Send…",
  copied: "Copied.",
  copyByHand: "It is selected. Copy it from there.",
  cannotOpen: "This link cannot be opened",
  cutShort: "The link is incomplete. Part of it may have been cut off.",
  newer: "The link was made by a newer version of the app.",
  damaged: (why: string): string => `The link is damaged: ${why}.`,
  noSuchLevel: (level: string, top: number): string =>
    `The link asks for level “${level}”, but the levels are 1 to ${top}.`,
  isOver: "The game is already over in that position.",
  untouched: "Your own games are as they were.",
};

export const analysis = {
  lines: "Each move’s value",
  verdict: (hole: string, outlook: Outlook): string => `Best is ${hole}: ${outlookClause(outlook)}.`,
  allExact: "These values are proved.",
  depth: (depth: number, isThinking: boolean): string =>
    `${isThinking ? "Looking" : "Looked"} ${counted(depth, "move")} ahead. ≈ marks an estimate, not yet proved.`,
  deeper: "Go deeper",
  noMoves: "Play moves for either side, or import a game under More.",
  comment: "Comment on this move",
  promote: "Make main line",
  prune: "Delete from here",
  pruned: (count: number): string => `${capitalised(counted(count, "move"))} deleted.`,
  first: "Start",
  back: "Back",
  forward: "Forward",
  last: "End",
  more: "More",
  review: "Review the game",
};

export const studies = {
  name: "Name of this study",
  unnamed: (opening: string[]): string =>
    opening.length > 0 ? `Study of ${opening.join(" ")}` : "A position",
  notSaved: "It becomes a study of its own once you change it.",
  new: "New study",
  all: "All studies",
  none: "Each analysis that you change is kept here.",
  missing: "That study is not on this device. It may have been deleted.",
  otherVersion: (study: string): string => `${study} (another version)`,
  beforeErasing: (study: string, comment: string): string =>
    `${study}, with the comment “${excerpt(comment)}”`,
  erasureKept: "What you erased is under Recently deleted",
  beforeDeletion: (study: string): string => `${study}, before moves were deleted`,
};

export const editor = {
  title: "Set up a position",
  hole: (letter: string): string => `Hole ${letter}`,
  store: (side: Side): string => `${sideName(side)}’s store`,
  turn: "To move",
  uurs: "For an uur, add its owner’s letter: 2s for South, or 2n for North.",
  start: "Starting position",
  clear: "Empty board",
  notACount: (typed: string): string => `“${typed}” is not a number of seeds.`,
  invalid: (why: string): string => `${capitalised(why)}.`,
};

export const importing = {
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
  assumed: (rules: string): string =>
    `The game names no rules, so it was read as ${rules}. To use others, import it again and choose them.`,
  note: (text: string): string => `${capitalised(text)}.`,
  warnings: (first: string, more: number): string =>
    `${capitalised(closed(first))}${more ? ` And ${counted(more, "more warning")}.` : ""}`,
};

export const review = {
  states: {
    running: "First look…",
    done: "Review complete.",
    stopped: "Review stopped. These are first impressions.",
  },
  allProved: "Every move’s value is proved.",
  someProved: (proved: number, all: number): string =>
    `Proved: ${proved} of ${counted(all, "move")}. ≈, “about” and “seems” mark estimates, not yet proved.`,
  nothingJudged: "Review stopped before any move was judged.",
  cancel: "Cancel",
  costliest: "Costliest moves",
  noMistakes: (isExact: boolean): string =>
    isExact ? "No move cost much." : "No move seems to have cost much.",
  cost: (number: number, player: Player, hole: string, loss: number, isExact: boolean): string =>
    `Move ${number}: ${possessive(player)} ${hole} cost ${about(isExact)}${loss}`,
  graph: "The value through the game",
  graphAt: (ply: number, south: Player, value: number, isExact: boolean): string =>
    `After ${counted(ply, "move")}, ${about(isExact)}${value.toFixed(1)} for ${midSentence(south)}`,
  graphNotJudged: (ply: number): string => `After ${counted(ply, "move")}, not judged yet`,
  total: (player: Player, count: number, isExact: boolean): string =>
    `${name(player)} gave away ${about(isExact)}${seeds(count)}, over all moves.`,
  turned: (number: number, hole: string, isExact: boolean): string =>
    `The result ${isExact ? "turned" : "seems to have turned"} at move\u00a0${number},\u00a0${hole}`,
  neverTurned: (isExact: boolean): string =>
    isExact
      ? "No move changed the result."
      : "No turning point was found, but some values are only estimates.",
  losses: "Each move’s loss in seeds",
  marks:
    "The mark ?! is a loss of 2 seeds or more, and ? of 6 or more. A move marked ?? gives up a win or a draw.",
  nextMistake: "Next mistake",
  sound: (number: number, player: Player, hole: string, isExact: boolean): string =>
    `Move ${number}: ${midSentence(player)} played ${hole}, ${isExact ? "a sound move" : "which seems sound"}.`,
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
  findBetter: "Find a better move on the board, or press Better.",
  better: (hole: string, isExact: boolean): string => `${hole} ${isExact ? "was" : "seems"} better.`,
  asPlayed: (hole: string): string => `Where ${hole} leads.`,
  trade: (hole: string, moves: number, trade: Trade): string =>
    `${moves === 1 ? "At once" : `Over ${moves} moves`}, ${hole} ${tradeClause(trade)}.`,
  paysAtEnd: (isExact: boolean): string =>
    `It takes no more at first, and ${isExact ? "pays" : "seems to pay"} by the end.`,
  otherTrade: (hole: string, trade: Trade): string => `${hole} ${tradeClause(trade)}.`,
  compared: (better: string, ifBetter: Outlook, played: string, ifPlayed: Outlook): string =>
    `After ${better}, ${outlookClause(ifBetter)}; after ${played}, ${outlookClause(ifPlayed)}.`,
  winsMark: (count: number): string => `wins ${count}`,
  savesMark: (count: number): string => `saves ${count}`,
  betterMark: "better",
  playedMark: "played",
  showPlayed: "Played",
  showBetter: "Better",
  found: (isExact: boolean): string => `Yes, that ${isExact ? "is" : "seems to be"} the best move.`,
  notBest: (isExact: boolean): string => `There ${isExact ? "is" : "seems to be"} a better one.`,
  onlyLooking: "Go to a mistake to try it again, or choose Analyse to move freely.",
};
