// The positions that show each rule at work. A browser test holds each to its `shows`.

import type { GameText } from "../core/wire";

/** What a move must do, for the words beside it to be true. */
export interface Shows {
  laps?: number;
  taken?: number;
  /** Taken by the other player, during the move. */
  given?: number;
  /** A kind of step that it has. */
  step?: string;
  over?: boolean;
  /** The holes with seeds that cannot be played before it. */
  refused?: string;
}

export interface Example {
  /** South is to move. */
  position: string;
  move: string;
  shows: Shows;
}

/** `holes` and `stores` are as in a position's notation. */
export function example(holes: string, move: string, shows: Shows, stores = "0-0"): Example {
  return { position: `${holes}-${stores}-S`, move, shows };
}

export const EXAMPLES = {
  oneLap: example("1-0-0-0-4-0-2-3-0-3-0-2", "E", { laps: 1, taken: 0 }),
  relay: example("2-0-2-0-0-0-0-2-1-0-3-1", "A", { laps: 2, taken: 0 }),
  facing: example("0-2-0-0-0-1-1-0-5-0-2-1", "B", { laps: 1, taken: 5 }),
  facingAndLast: example("0-2-0-0-0-1-1-0-5-0-2-1", "B", { laps: 1, taken: 6 }),
  skip: example("0-0-12-0-0-0-1-0-2-0-1-0", "C", { step: "skip" }),
  feeding: example("2-0-0-1-0-3-0-0-0-0-0-0", "F", { refused: "AD" }),
  noMove: example("0-0-1-0-0-2-0-0-1-0-0-0", "C", { over: true }, "22-22"),
  uur: example("0-2-0-0-0-1-1-0-3-0-2-1", "B", { step: "uur", taken: 0 }),
  four: example("2-0-3-0-1-2-1-2-0-1-2-2", "A", { taken: 4 }),
  fourGiven: example("0-2-1-0-0-3-3-1-0-2-2-1", "F", { taken: 0, given: 4 }),
  run: example("1-0-2-0-4-0-1-2-1-4-0-3", "E", { taken: 7 }),
  wholeRowSpared: example("1-0-0-1-0-2-1-2-0-0-0-0", "F", { taken: 0, step: "noCapture" }),
  wholeRowBarred: example("1-0-0-1-0-2-1-2-0-0-0-0", "D", { refused: "F" }),
  again: example("4-4-4-4-4-4-4-4-4-4-4-4", "C", { step: "moveAgain" }),
} satisfies Record<string, Example>;

export type ExampleName = keyof typeof EXAMPLES;

/** The examples on each variant's rules page. */
export const EXAMPLES_OF: Record<string, ExampleName[]> = {
  ayoayo: ["relay", "facing", "skip", "feeding", "noMove"],
  jerin: ["relay", "four", "fourGiven", "feeding"],
  "twos-and-threes": ["oneLap", "run", "wholeRowBarred", "feeding"],
  oware: ["oneLap", "run", "wholeRowSpared", "skip", "feeding"],
  awari: ["oneLap", "run", "wholeRowBarred", "feeding"],
  kalah: ["again", "facingAndLast"],
  endodoi: ["relay", "facingAndLast", "noMove"],
  "layli-goobalay": ["relay", "facingAndLast", "uur"],
};

function afterMove(rules: string, { position, move }: Example): GameText {
  return { rules, start: position, moves: move, end: null };
}

/** The three games that are called ayò, each by its capture. */
export const AYO_CAPTURES = {
  ayoayo: afterMove("ayoayo", EXAMPLES.facing),
  jerin: afterMove("jerin", EXAMPLES.four),
  "twos-and-threes": afterMove("twos-and-threes", EXAMPLES.run),
};
