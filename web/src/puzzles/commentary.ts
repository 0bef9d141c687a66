// What the Puzzles page says under its board.

import { bySide } from "../core/game";
import { type Commentary, outlookOf } from "../game/commentary";
import { t } from "../text";
import { type Outlook, type Players, SIDE_PLAYERS, YOU } from "../text/player";
import type { Attempt } from "./attempt.svelte";
import type { Candidate, Puzzle } from "./collection";

export function playersIn(attempt: Attempt): Players {
  return bySide((side) => (side === attempt.side ? YOU : SIDE_PLAYERS[side]));
}

export function puzzleCommentary(attempt: Attempt, daily: Puzzle): Commentary {
  const { puzzle, state, tried } = attempt;
  if (state === "wrong" && tried) {
    const story = t.puzzles.refuted(tried.line, outlookAfter(tried, attempt));
    return { prompt: t.puzzles.wrong(tried.move), story };
  }
  if (state === "solved" && tried) {
    const story = t.puzzles.outcome(outlookAfter(tried, attempt), puzzle.themes);
    return { prompt: tried === attempt.best ? t.puzzles.solved : t.puzzles.justAsGood, story };
  }
  if (state === "replying") return { prompt: t.puzzles.right };
  if (attempt.turnsDone > 0) return { prompt: t.puzzles.goOn };

  const solvedCount = Object.values(attempt.progress.results).filter((isSolved) => isSolved).length;
  const story = t.puzzles.about(puzzle === daily, puzzle.difficulty, solvedCount);
  return { prompt: t.puzzles.goals[puzzle.goal], story };
}

function outlookAfter({ value }: Candidate, attempt: Attempt): Outlook {
  return outlookOf({ value, exact: true }, attempt.side, playersIn(attempt));
}
