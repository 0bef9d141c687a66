// The positions that lessons and rules pages are played from. Tests hold each to its `shows`.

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

const at = (holes: string, move: string, shows: Shows, stores = "0-0"): Example => ({
  position: `${holes}-${stores}-S`,
  move,
  shows,
});

export const EXAMPLES = {
  oneLap: at("1-0-0-0-4-0-2-3-0-3-0-2", "E", { laps: 1, taken: 0 }),
  relay: at("2-0-2-0-0-0-0-2-1-0-3-1", "A", { laps: 2, taken: 0 }),
  facing: at("0-2-0-0-0-1-1-0-5-0-2-1", "B", { laps: 1, taken: 5 }),
  facingAndLast: at("0-2-0-0-0-1-1-0-5-0-2-1", "B", { laps: 1, taken: 6 }),
  skip: at("0-0-12-0-0-0-1-0-2-0-1-0", "C", { step: "skip" }),
  feeding: at("2-0-0-1-0-3-0-0-0-0-0-0", "F", { refused: "AD" }),
  noMove: at("0-0-1-0-0-2-0-0-1-0-0-0", "C", { over: true }, "22-22"),
  uur: at("0-2-0-0-0-1-1-0-3-0-2-1", "B", { step: "uur", taken: 0 }),
  four: at("2-0-3-0-1-2-1-2-0-1-2-2", "A", { taken: 4 }),
  fourGiven: at("0-2-1-0-0-3-3-1-0-2-2-1", "F", { taken: 0, given: 4 }),
  run: at("1-0-2-0-4-0-1-2-1-4-0-3", "E", { taken: 7 }),
  wholeRowSpared: at("1-0-0-1-0-2-1-2-0-0-0-0", "F", { taken: 0, step: "noCapture" }),
  wholeRowBarred: at("1-0-0-1-0-2-1-2-0-0-0-0", "D", { refused: "F" }),
  again: at("4-4-4-4-4-4-4-4-4-4-4-4", "C", { step: "moveAgain" }),
} satisfies Record<string, Example>;

export type ExampleName = keyof typeof EXAMPLES;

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

const played = (rules: string, { position, move }: Example): GameText => ({
  rules,
  start: position,
  moves: move,
  end: null,
});

/** The three games that are called ayò, each by its capture. */
export const CAPTURES = {
  ayoayo: played("ayoayo", EXAMPLES.facing),
  jerin: played("jerin", EXAMPLES.four),
  "twos-and-threes": played("twos-and-threes", EXAMPLES.run),
};

export interface Task extends Example {
  /** Whether the hole is pointed out. */
  pointed?: boolean;
  /** North's answer to each wrong try, which shows what was wrong with it. */
  punishment?: string;
}

export const TASKS = {
  sow: { ...at("0-3-0-0-0-0-2-0-3-0-2-2", "B", { laps: 1, taken: 0 }), pointed: true },
  sowAcross: { ...EXAMPLES.oneLap, pointed: true },
  relay: { ...EXAMPLES.relay, pointed: true },
  longRelay: { ...at("4-4-4-4-4-4-4-4-4-4-4-4", "E", { taken: 0 }), pointed: true },
  capture: { ...EXAMPLES.facing, pointed: true },
  findCapture: at("1-1-0-0-3-0-1-2-6-0-1-0", "A", { laps: 2, taken: 6 }),
  skip: { ...EXAMPLES.skip, pointed: true },
  feed: EXAMPLES.feeding,
  finish: at("0-0-1-0-0-2-0-0-1-0-0-0", "C", { taken: 1, over: true }, "22-22"),
  defend: { ...at("0-0-6-2-1-0-0-1-1-0-0-0", "C", { taken: 0 }), punishment: "c" },
  decline: { ...at("1-0-0-6-1-0-1-1-0-1-2-0", "D", { taken: 0 }), punishment: "b" },
} satisfies Record<string, Task>;

export type TaskName = keyof typeof TASKS;

export const LESSONS = {
  sowing: ["sow", "sowAcross"],
  relay: ["relay", "longRelay"],
  capturing: ["capture", "findCapture"],
  skipping: ["skip"],
  feeding: ["feed"],
  ending: ["finish"],
  tactics: ["defend", "decline"],
} satisfies Record<string, TaskName[]>;

export type LessonName = keyof typeof LESSONS;
