// The player's own mistakes, as puzzles. One comes back until it is solved with no slip and no hint.

import * as v from "valibot";
import { letter, upTo, withMoves } from "../core/game";
import type { RulesApi, Stores } from "../environment";
import { type AyoGame, nearestAyoGame } from "../game/ayo-games";
import { type Appraisal, type SavedGame, SavedGames } from "../play/saved";
import type { Persistence, StoredValue } from "../state/storage";
import type { Puzzle, Try } from "./puzzle";

/** It stands in place of a theme. */
export const MISTAKES = "mistakes";

/** In seeds. A try that loses less is not even a slip. */
const CLOSE_ENOUGH = 2;

/** The ids of those that have been solved. */
export function storedSolvedMistakes(persistence: Persistence): StoredValue<string[]> {
  return persistence.value("solved-mistakes", v.array(v.string()));
}

/** From the games that are nearest to one ayò, the latest first. */
export function ownMistakes(ayo: AyoGame, stores: Stores): Puzzle[] {
  const puzzles: Puzzle[] = [];
  for (const saved of new SavedGames(stores).list()) {
    // `variantOf` would bring in the WebAssembly, which logic is given and does not import.
    const [variant = ""] = saved.game.rules.split(",");
    if (nearestAyoGame(variant) !== ayo) continue;
    for (const mistake of saved.appraisal?.mistakes ?? []) puzzles.push(puzzleOf(saved, mistake));
  }
  // A backup may have been edited by hand.
  return puzzles.filter((puzzle) => isPlayable(puzzle, stores.rules));
}

function isPlayable({ game, tries }: Puzzle, rules: RulesApi): boolean {
  const isLegal = ({ move, line }: Try): boolean =>
    move !== "" && line.startsWith(move) && rules.isLegal(withMoves(game, line));
  return tries.length > 0 && tries.every(isLegal);
}

export function waitingMistakes(ayo: AyoGame, stores: Stores): Puzzle[] {
  const solved = storedSolvedMistakes(stores.persistence).read() ?? [];
  return ownMistakes(ayo, stores).filter((puzzle) => !solved.includes(puzzle.id));
}

export function noteMistakeSolved(persistence: Persistence, { id }: Puzzle): void {
  storedSolvedMistakes(persistence).update((solved) => [...new Set(solved).add(id)]);
}

function puzzleOf(
  { id, game, level, started }: SavedGame,
  { ply, moves }: Appraisal["mistakes"][number],
): Puzzle {
  const bestValue = moves[0]?.value ?? 0;
  const tries = moves.map(({ hole, value, exact, line }) => {
    const move = letter(hole);
    const isRight = bestValue - value < CLOSE_ENOUGH;
    return { move, isRight, line: isRight ? move : line, margin: { value, exact } };
  });
  return {
    id: `${id}.${ply}`,
    game: upTo(game, ply),
    goal: { kind: "improve", played: game.moves.charAt(ply), opponent: { kind: "computer", level }, started },
    difficulty: 0,
    themes: [],
    tries,
  };
}
