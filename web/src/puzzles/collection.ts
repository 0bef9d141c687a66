// The puzzles that come with the app. Each file is the output of `ayo puzzles --json`.

import { moverOf, newGame } from "../core/game";
import type { AyoGame } from "../game/ayo-games";
import type { Puzzle, Try } from "./puzzle";

const FILES: Record<AyoGame, () => Promise<{ default: string }>> = {
  ayoayo: () => import("./ayoayo.jsonl?raw"),
  jerin: () => import("./jerin.jsonl?raw"),
  "twos-and-threes": () => import("./twos-and-threes.jsonl?raw"),
};

/** The final margin that each goal needs. */
const LEAST_VALUE = { win: 1, draw: 0 };

interface ValuedMove {
  move: string;
  value: number;
  line: string[];
}

interface ForcedTry {
  move: string;
  wins: boolean;
  line: string[];
  next?: ForcedTry[];
}

type JsonLine = { rules: string; position: string; difficulty: number; themes: string[] } & (
  | { goal: "win" | "draw"; steps: ValuedMove[][] }
  | { goal: "win-within"; moves: number; tries: ForcedTry[] }
);

export async function loadPuzzles(game: AyoGame): Promise<Puzzle[]> {
  const file = await FILES[game]();
  return file.default
    .trim()
    .split("\n")
    .map((line) => puzzleOf(JSON.parse(line)));
}

export function puzzleOf(json: JsonLine): Puzzle {
  const { rules, position, difficulty, themes } = json;
  // Results go by position, so that a new collection does not confuse them.
  const common = { id: position, game: newGame(rules, position), difficulty, themes };
  if (json.goal === "win-within") {
    return { ...common, goal: { kind: "winWithin", moves: json.moves }, tries: json.tries.map(forcedTry) };
  }
  return { ...common, goal: { kind: json.goal }, tries: triesOfSteps(json.steps, LEAST_VALUE[json.goal]) };
}

function forcedTry({ move, wins, line, next }: ForcedTry): Try {
  return { move, isRight: wins, line: line.join(""), next: next?.map(forcedTry) };
}

/** The solver's puzzles are one main line: each step lists the best move first, and the next follows from it. */
function triesOfSteps([step = [], ...laterSteps]: ValuedMove[][], leastValue: number): Try[] {
  return step.map(({ move, value, line }, rank) => {
    const margin = { value, exact: true };
    if (value < leastValue) return { move, isRight: false, margin, line: line.join("") };
    // Another right move leaves the main line. Its value is proved, so it solves the puzzle at once.
    const leadsToNextStep = rank === 0 && laterSteps.length > 0;
    if (!leadsToNextStep) return { move, isRight: true, margin, line: move };
    return {
      move,
      isRight: true,
      margin,
      line: untilNextTurn(line),
      next: triesOfSteps(laterSteps, leastValue),
    };
  });
}

function untilNextTurn([move = "", ...rest]: string[]): string {
  const nextOwnMove = rest.findIndex((later) => moverOf(later) === moverOf(move));
  return move + (nextOwnMove < 0 ? rest : rest.slice(0, nextOwnMove)).join("");
}
