// Chooses the sentences that tell what happened and why. Every fact comes from the library's steps.

import type { Frame } from "../board/timeline";
import { letter, moverOf, other, SIDES } from "../core/game";
import type { GameText, GameView, Side, Step } from "../core/wire";
import { t } from "../text";
import type { Outlook, Players } from "../text/player";
import { landingLetter, type StepOfKind, seedsCaptured, stepsOfKind } from "./steps";

/**
 * What a screen is for. A `game` is told in a few words, with no letters on the board. In an `exercise`, a
 * move may end the game, but the result is beside the point.
 */
export type Purpose = "game" | "study" | "exercise";

/** What a screen says under its board. */
export interface Commentary {
  /** What to do or to know now. */
  prompt: string;
  /** Without it, the screen tells the story of the last move. */
  story?: string;
  /** On a move that was tried. The prompt then shows at once, in place of the captions. */
  verdict?: "right" | "wrong";
}

type Capture = StepOfKind<"capture">;

/** What is happening in one frame of a move. */
export function caption({ step, lap }: Frame, steps: Step[], players: Players): string {
  if (step.kind === "skip") return t.story.skipping(letter(step.hole));
  if (step.kind === "capture") return captureSentence(step, [step], players);
  if (step.kind === "leftovers") return t.story.gameOver;

  const lift = stepsOfKind(steps, "lift")[lap - 1];
  const sowing = lift ? t.story.sowing(lap, lift.seeds, letter(lift.hole)) : "";
  return remarkOn(step) || sowing;
}

/** The whole of the last move, or nothing if there is none. */
export function moveStory(game: GameText, steps: Step[], players: Players): string {
  const move = game.moves.slice(-1);
  if (!move) return "";
  const laps = stepsOfKind(steps, "lift").length;
  return t.paragraph([
    t.story.played(players[moverOf(move)], move, laps, landingLetter(steps)),
    ...captureSentences(stepsOfKind(steps, "capture"), players),
    ...steps.map(remarkOn),
  ]);
}

/** One sentence for all that a player took for one reason. */
function captureSentences(captures: Capture[], players: Players): string[] {
  const sentences: string[] = [];
  for (const capture of captures) {
    const alike = captures.filter(({ by, reason }) => by === capture.by && reason === capture.reason);
    if (capture === alike[0]) sentences.push(captureSentence(capture, alike, players));
  }
  return sentences;
}

function captureSentence({ by, reason }: Capture, alike: Capture[], players: Players): string {
  const holes = new Set(alike.map((capture) => capture.hole).filter((hole) => hole !== null));
  return t.story.captured[reason](players[by], seedsCaptured(alike), [...holes].map(letter));
}

function remarkOn(step: Step): string {
  if (step.kind === "noCapture") return t.story.spared[step.reason];
  if (step.kind === "uur") return t.story.uur(letter(step.hole), letter(step.facing));
  if (step.kind === "moveAgain") return t.story.again;
  return "";
}

/** Who won, or nothing while the game goes on. The score is given only where it explains the result. */
export function resultText({ game, outcome }: GameView, players: Players): string {
  if (!outcome) return "";
  const { winner, score } = outcome;
  if (!winner) return game.end ? t.result.drawn : t.result.draw(score.south, score.north);
  const wasStoppedAhead = game.end?.reason === "agreement" && score[winner] > score[other(winner)];
  if (game.end && !wasStoppedAhead) return t.result.won(players[winner]);
  return t.result.wonBy(players[winner], score[winner], score[other(winner)]);
}

/** Who won, or else whose turn it is. */
export function statusText(view: GameView, players: Players): string {
  return view.outcome ? resultText(view, players) : t.play.toMove(players[view.turn]);
}

/** Why the game ended and who got the seeds that were left, or nothing while it goes on. */
export function endingStory({ game, outcome, holes, stores }: GameView, players: Players): string {
  if (!outcome) return "";
  const isDrawnOnTime = outcome.reason === "time" && !outcome.winner;
  const reason = isDrawnOnTime
    ? t.result.drawnOnTime
    : t.result.reasons[outcome.reason](players[outcome.subject]);
  const seedsLeft = holes.reduce((total, seeds) => total + seeds, 0);
  if (game.end || seedsLeft === 0) return reason;

  const shares = SIDES.map((side) => ({ player: players[side], count: outcome.score[side] - stores[side] }));
  const claimed = shares.filter((share) => share.count > 0);
  const leftovers = claimed.length > 0 ? t.result.leftovers(claimed) : t.result.unclaimed(seedsLeft);
  return t.paragraph([reason, leftovers]);
}

/** Why the rules forbid a hole, or null if they allow it. */
export function refusalText(view: GameView, hole: number): string | null {
  const refusal = view.refusals[hole];
  return refusal ? t.refusals[refusal](letter(hole)) : null;
}

/** `value` is the final margin for `side`. */
export function outlookOf(
  { value, exact }: { value: number; exact: boolean },
  side: Side,
  players: Players,
): Outlook {
  const margin = Math.round(Math.abs(value));
  const leadingSide = value > 0 ? side : other(side);
  return { leader: margin === 0 ? null : players[leadingSide], margin, isExact: exact };
}
