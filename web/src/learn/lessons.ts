// The courses. A lesson is a few tasks, and a task is one move to find. Their words are in the catalogue.

import { EXAMPLES, type Example, example } from "../game/examples";

export interface Task extends Example {
  /** Whether the hole is pointed out. */
  isPointedOut?: boolean;
  /** What the words ask for, if the hole is not pointed out. A test proves that no other move does it. */
  goal?: "capture" | "captureMost" | "captureAndGiveNone" | "feed" | "win" | "loseNothing" | "setUp";
  /** North's answer to each wrong try, which shows what was wrong with it. */
  refutation?: string;
  /** The fewest seeds that the refutation takes. */
  penalty?: number;
}

const OPENING = "4-4-4-4-4-4-4-4-4-4-4-4";

function pointOut(shown: Example): Task {
  return { ...shown, isPointedOut: true };
}

function ask(goal: Task["goal"], answer: Example): Task {
  return { ...answer, goal };
}

function askToDefend(answer: Example, refutation: string, penalty: number): Task {
  return { ...ask("loseNothing", answer), refutation, penalty };
}

export const TASKS = {
  sow: pointOut(example("0-3-0-0-0-0-2-0-3-0-2-2", "B", { laps: 1, taken: 0 })),
  sowAcross: pointOut(EXAMPLES.oneLap),
  relay: pointOut(EXAMPLES.relay),
  longRelay: pointOut(example(OPENING, "E", { taken: 0 })),
  capture: pointOut(EXAMPLES.facing),
  findCapture: ask("captureMost", example("1-1-0-0-3-0-1-2-6-0-1-0", "A", { laps: 2, taken: 6 })),
  skip: pointOut(EXAMPLES.skip),
  feed: ask("feed", EXAMPLES.feeding),
  finish: ask("win", example("0-0-1-0-0-2-0-0-1-0-0-0", "C", { taken: 1, over: true }, "22-22")),
  defend: askToDefend(example("0-0-6-2-1-0-0-1-1-0-0-0", "C", { taken: 0 }), "c", 6),
  decline: askToDefend(example("1-0-0-6-1-0-1-1-0-1-2-0", "D", { taken: 0 }), "b", 6),

  jerinSow: pointOut(example("0-3-0-0-0-0-2-0-3-0-2-2", "B", { laps: 1, taken: 0 })),
  jerinSowAcross: pointOut(example("0-2-0-0-3-0-1-0-3-1-0-2", "E", { laps: 1, taken: 0 })),
  jerinRelay: pointOut(example("2-0-2-0-0-0-0-2-1-0-3-2", "A", { laps: 2, taken: 0 })),
  jerinLongRelay: pointOut(example(OPENING, "E", { laps: 5, taken: 0, given: 0 })),
  jerinRightRound: pointOut(example("0-0-12-0-0-0-1-0-2-0-1-0", "C", { laps: 1, taken: 0 })),
  jerinFour: pointOut(EXAMPLES.four),
  jerinFindFour: ask("capture", example("1-0-2-0-0-3-1-0-3-0-5-1", "F", { laps: 1, taken: 4 })),
  jerinRelayToFour: ask("capture", example("1-0-2-0-1-0-3-2-0-1-0-2", "C", { laps: 2, taken: 4 })),
  jerinFourOnTheWay: pointOut(example("0-3-3-0-0-0-1-2-0-1-2-0", "B", { laps: 1, taken: 4 })),
  jerinFourGiven: pointOut(example("0-2-1-0-0-3-3-1-0-2-2-2", "F", { laps: 1, taken: 0, given: 4 })),
  jerinGiveNone: ask("captureAndGiveNone", example("1-0-0-0-2-2-3-3-0-2-1-2", "E", { taken: 4, given: 0 })),
  jerinFeed: ask("feed", example("2-0-1-0-0-5-0-0-0-0-0-0", "F", { refused: "AC" }, "20-20")),
  jerinLastSeeds: ask("win", example("1-0-0-0-2-0-3-0-1-0-0-1", "E", { taken: 8, over: true }, "20-20")),
  jerinNoMove: ask("win", example("1-0-2-0-5-1-3-0-0-0-0-0", "F", { taken: 4, over: true }, "16-20")),
  jerinDefend: askToDefend(example("3-0-0-0-3-2-0-0-0-3-1-0", "A", { taken: 0 }, "16-20"), "d", 4),
  jerinSetUp: ask("setUp", example("3-0-2-0-0-2-1-0-2-2-0-0", "A", { taken: 0 }, "20-16")),
  jerinDecline: askToDefend(example("0-3-0-2-0-3-0-1-0-0-3-0", "B", { taken: 0 }, "16-20"), "e", 4),

  twosSow: pointOut(example("0-3-0-0-0-0-2-0-3-0-2-2", "B", { taken: 0 })),
  twosSowAcross: pointOut(example("0-2-0-0-4-0-0-3-4-0-2-1", "E", { laps: 1, taken: 0 })),
  twosCapture: pointOut(example("2-0-0-0-3-0-4-1-0-3-0-2", "E", { taken: 2 })),
  twosFindCapture: ask("capture", example("1-1-0-5-2-4-0-4-2-3-0-1", "D", { taken: 3 })),
  twosRun: pointOut(EXAMPLES.run),
  twosLongestRun: ask("captureMost", example("3-0-0-4-5-5-1-1-4-2-1-3", "F", { taken: 5 })),
  twosSkip: pointOut(EXAMPLES.skip),
  twosSecondRound: ask("capture", example("2-0-3-0-1-13-3-0-4-0-3-1", "F", { step: "skip", taken: 2 })),
  twosFeed: ask("feed", example("2-0-0-1-0-3-0-0-0-0-0-0", "F", { refused: "AD" }, "21-21")),
  twosWholeRow: ask("capture", example("1-0-0-3-0-2-1-2-0-0-0-0", "D", { taken: 2, refused: "F" }, "19-20")),
  twosFinish: ask("win", example("1-0-0-3-0-3-1-0-2-0-1-0", "F", { taken: 3, over: true }, "22-15")),
  twosDefend: askToDefend(example("1-1-4-0-0-0-0-2-0-1-1-2", "B", { taken: 0 }, "18-18"), "f", 3),
  twosSetUp: ask("setUp", example("0-0-0-4-1-1-0-0-1-1-0-4", "D", { taken: 0 }, "18-18")),
  twosDecline: askToDefend(example("0-0-2-1-2-0-1-0-0-0-2-4", "D", { taken: 0 }, "18-18"), "f", 3),
} satisfies Record<string, Task>;

export type TaskName = keyof typeof TASKS;

/** These names are in links and in what is stored, so they never change. */
export const LESSONS = {
  sowing: ["sow", "sowAcross"],
  relay: ["relay", "longRelay"],
  capturing: ["capture", "findCapture"],
  skipping: ["skip"],
  feeding: ["feed"],
  ending: ["finish"],
  tactics: ["defend", "decline"],

  "jerin-sowing": ["jerinSow", "jerinSowAcross"],
  "jerin-relay": ["jerinRelay", "jerinLongRelay", "jerinRightRound"],
  "jerin-capturing": ["jerinFour", "jerinFindFour", "jerinRelayToFour"],
  "jerin-on-the-way": ["jerinFourOnTheWay", "jerinFourGiven", "jerinGiveNone"],
  "jerin-feeding": ["jerinFeed"],
  "jerin-ending": ["jerinLastSeeds", "jerinNoMove"],
  "jerin-tactics": ["jerinDefend", "jerinSetUp", "jerinDecline"],

  "twos-sowing": ["twosSow", "twosSowAcross"],
  "twos-capturing": ["twosCapture", "twosFindCapture"],
  "twos-runs": ["twosRun", "twosLongestRun"],
  "twos-skipping": ["twosSkip", "twosSecondRound"],
  "twos-feeding": ["twosFeed", "twosWholeRow"],
  "twos-ending": ["twosFinish"],
  "twos-tactics": ["twosDefend", "twosSetUp", "twosDecline"],
} satisfies Record<string, TaskName[]>;

export type LessonName = keyof typeof LESSONS;

/** In teaching order. A course is named for the rules that it is played under; the last serves Oware too. */
export const COURSES = {
  ayoayo: ["sowing", "relay", "capturing", "skipping", "feeding", "ending", "tactics"],
  jerin: [
    "jerin-sowing",
    "jerin-relay",
    "jerin-capturing",
    "jerin-on-the-way",
    "jerin-feeding",
    "jerin-ending",
    "jerin-tactics",
  ],
  "twos-and-threes": [
    "twos-sowing",
    "twos-capturing",
    "twos-runs",
    "twos-skipping",
    "twos-feeding",
    "twos-ending",
    "twos-tactics",
  ],
} satisfies Record<string, LessonName[]>;
