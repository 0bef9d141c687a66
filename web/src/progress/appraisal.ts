// Has the engine go over the player's moves in a finished game against it: how many seeds they gave
// away, and which mistakes should come back as puzzles.

import { holeOf, moverOf, upTo } from "../core/game";
import type { GameText, MoveValue } from "../core/wire";
import type { Environment } from "../environment";
import { type Appraisal, type SavedGame, SavedGames } from "../play/saved";

// All in milliseconds.
const LONGEST_GLANCE = 40;
const ALL_GLANCES = 2000;
const SECOND_LOOK = 400;

/** In seeds. A smaller loss may be no more than the error of an estimate. */
const SMALLEST_MISTAKE = 4;
const MOST_MISTAKES = 3;
/** A puzzle shows no more of a line than this. */
const PLIES_KEPT = 4;

interface JudgedMove {
  ply: number;
  /** The best first. */
  moves: MoveValue[];
  loss: number;
}

/** A second try at a game would count its mistakes twice. */
export function awaitsAppraisal(saved: SavedGame): boolean {
  return saved.appraisal === null && !saved.isSecondTry && ownPlies(saved).length > 0;
}

/** Appraises a finished game, and stores the result with it. It throws if the engine fails. */
export async function appraise(saved: SavedGame, environment: Environment): Promise<void> {
  const appraisal = await appraisalOf(saved, environment);
  const stored = new SavedGames(environment).item(saved.id);
  const latest = stored.read();
  // It may have been deleted meanwhile.
  if (latest) stored.write({ ...latest, appraisal });
}

/** If it fails, the Progress page offers to do it again, and then gives the reason. */
export function appraiseInBackground(saved: SavedGame, environment: Environment): void {
  if (awaitsAppraisal(saved)) appraise(saved, environment).catch(() => {});
}

function ownPlies({ game, computer }: SavedGame): number[] {
  if (!computer) return [];
  return [...Array(game.moves.length).keys()].filter((ply) => moverOf(game.moves.charAt(ply)) !== computer);
}

async function appraisalOf(saved: SavedGame, environment: Environment): Promise<Appraisal> {
  // From the last move back, since what is proved there helps with those before.
  const plies = ownPlies(saved).reverse();
  const glance = Math.ceil(Math.min(LONGEST_GLANCE, ALL_GLANCES / plies.length));
  const glanced: JudgedMove[] = [];
  for (const ply of plies) glanced.push(await judge(saved.game, ply, glance, environment));

  glanced.sort((first, second) => second.loss - first.loss);
  const judged: JudgedMove[] = [];
  const mistakes: Appraisal["mistakes"] = [];
  for (const [rank, move] of glanced.entries()) {
    if (rank >= MOST_MISTAKES || move.loss < SMALLEST_MISTAKE) {
      judged.push(move);
      continue;
    }
    const checked = await judge(saved.game, move.ply, SECOND_LOOK, environment);
    judged.push(checked);
    if (checked.loss >= SMALLEST_MISTAKE)
      mistakes.push({ ply: move.ply, moves: checked.moves.map(shortened) });
  }
  return { givenAway: Math.round(judged.reduce((total, { loss }) => total + loss, 0)), mistakes };
}

async function judge(
  game: GameText,
  ply: number,
  milliseconds: number,
  { engine }: Environment,
): Promise<JudgedMove> {
  const { moves } = await engine.analyse({ game: upTo(game, ply), milliseconds });
  const [best] = moves;
  const played = moves.find((move) => move.hole === holeOf(game.moves.charAt(ply)));
  return { ply, moves, loss: best && played ? best.value - played.value : 0 };
}

function shortened(move: MoveValue): MoveValue {
  return { ...move, line: move.line.slice(0, PLIES_KEPT) };
}
