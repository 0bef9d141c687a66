// The lessons. Each is a few tasks, and a task is one move to find. Their words are in the catalogue.

import { EXAMPLES, type Example, example } from "../game/examples";

export interface Task extends Example {
  /** Whether the hole is pointed out. */
  isPointedOut?: boolean;
  /** North's answer to each wrong try, which shows what was wrong with it. */
  refutation?: string;
}

export const TASKS = {
  sow: { ...example("0-3-0-0-0-0-2-0-3-0-2-2", "B", { laps: 1, taken: 0 }), isPointedOut: true },
  sowAcross: { ...EXAMPLES.oneLap, isPointedOut: true },
  relay: { ...EXAMPLES.relay, isPointedOut: true },
  longRelay: { ...example("4-4-4-4-4-4-4-4-4-4-4-4", "E", { taken: 0 }), isPointedOut: true },
  capture: { ...EXAMPLES.facing, isPointedOut: true },
  findCapture: example("1-1-0-0-3-0-1-2-6-0-1-0", "A", { laps: 2, taken: 6 }),
  skip: { ...EXAMPLES.skip, isPointedOut: true },
  feed: EXAMPLES.feeding,
  finish: example("0-0-1-0-0-2-0-0-1-0-0-0", "C", { taken: 1, over: true }, "22-22"),
  defend: { ...example("0-0-6-2-1-0-0-1-1-0-0-0", "C", { taken: 0 }), refutation: "c" },
  decline: { ...example("1-0-0-6-1-0-1-1-0-1-2-0", "D", { taken: 0 }), refutation: "b" },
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

/** In the order that they are taught. */
export const LESSON_NAMES = Object.keys(LESSONS) as LessonName[];
