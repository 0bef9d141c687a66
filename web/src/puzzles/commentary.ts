// What the Puzzles page says under its board.

import { bySide } from "../core/game";
import { type Commentary, outlookOf } from "../game/commentary";
import { t } from "../text/later";
import { type Players, SIDE_PLAYERS, YOU } from "../text/player";
import type { Attempt } from "./attempt.svelte";
import type { Goal, Try } from "./puzzle";

export function playersIn({ side: ownSide, puzzle: { goal } }: Attempt): Players {
  return bySide((side) => {
    if (side === ownSide) return YOU;
    return goal.kind === "improve" ? goal.opponent : SIDE_PLAYERS[side];
  });
}

export function puzzleCommentary(attempt: Attempt, solvedCount: number): Commentary {
  const { puzzle, state, tried, turnsDone } = attempt;
  if (state === "wrong" && tried) {
    return { prompt: t.puzzles.wrong, story: whyWrong(tried, attempt), verdict: "wrong" };
  }
  if (state === "solved" && tried) {
    const story = t.paragraph([outcomeOf(tried, attempt), t.puzzles.themed(puzzle.themes.map(themeName))]);
    const prompt = attempt.result === "hinted" ? t.puzzles.solvedWithHint : t.puzzles.solved;
    return { prompt, story, verdict: "right" };
  }
  if (state === "replying") return { prompt: t.puzzles.right, story: "", verdict: "right" };

  const prompt = taskOf(puzzle.goal, turnsDone);
  if (attempt.isHinted) return { prompt, story: t.puzzles.hinted };
  if (turnsDone > 0) return { prompt };
  const { goal, difficulty } = puzzle;
  if (goal.kind === "improve")
    return { prompt, story: t.puzzles.fromGame(goal.opponent, new Date(goal.started)) };
  const whatWins = goal.kind === "winWithin" ? t.puzzles.whatWins : "";
  return { prompt, story: t.paragraph([whatWins, t.puzzles.about(difficulty, solvedCount)]) };
}

function taskOf(goal: Goal, turnsDone: number): string {
  if (goal.kind === "improve") return t.puzzles.improve(goal.played);
  if (goal.kind !== "winWithin") return turnsDone > 0 ? t.puzzles.goOn : t.puzzles.goals[goal.kind];
  return turnsDone > 0 ? t.puzzles.goOnWithin(goal.moves - turnsDone) : t.puzzles.winWithin(goal.moves);
}

function outcomeOf({ margin }: Try, attempt: Attempt): string {
  return margin
    ? t.puzzles.outcome(outlookOf(margin, attempt.side, playersIn(attempt)))
    : t.puzzles.cannotBeCaught;
}

function whyWrong({ margin, line }: Try, attempt: Attempt): string {
  if (margin) return t.puzzles.refuted([...line], outlookOf(margin, attempt.side, playersIn(attempt)));
  return line.length > 1 ? t.puzzles.stopped(line.charAt(1)) : t.puzzles.doesNotWin;
}

export function themeName(theme: string): string {
  return t.puzzles.themeNames[theme] ?? theme;
}
