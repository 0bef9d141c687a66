// A toy game that answers as the library does, so that the tests need no WebAssembly.
//
// A move sows one lap. A last seed that falls in an empty hole of the mover's row takes the facing seeds.
// When the side to move has no seeds, the other side takes all that are left. Any rule set's name means
// this game, except "chess", which does not exist.

import { bySide, HOLES, holeOf, other, SIDES, sideOf } from "../../../src/core/game";

const USUAL_START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const seedsInRow = ({ holes }, side) => sum(holes.filter((_, hole) => sideOf(hole) === side));

function parse(position) {
  const parts = position.split("-");
  return {
    holes: parts.slice(0, 12).map(Number),
    stores: { south: Number(parts[12]), north: Number(parts[13]) },
    turn: parts[14] === "S" ? "south" : "north",
  };
}

function refusalOf(board, hole) {
  if (seedsInRow(board, board.turn) === 0) return "gameOver";
  if (sideOf(hole) !== board.turn) return "otherRow";
  return board.holes[hole] === 0 ? "emptyHole" : null;
}

/** Changes the board, and returns the steps. */
function sow(board, from) {
  const { holes, stores, turn: mover } = board;
  const seeds = holes[from];
  const steps = [{ kind: "lift", hole: from, seeds }];
  holes[from] = 0;
  for (let seed = 1; seed <= seeds; seed++) {
    const hole = (from + seed) % 12;
    holes[hole]++;
    steps.push({ kind: "drop", hole });
  }

  const last = (from + seeds) % 12;
  const facing = 11 - last;
  if (sideOf(last) === mover && holes[last] === 1 && holes[facing] > 0) {
    steps.push({ kind: "capture", hole: facing, seeds: holes[facing], by: mover, reason: "facing" });
    stores[mover] += holes[facing];
    holes[facing] = 0;
  }

  board.turn = other(mover);
  if (seedsInRow(board, board.turn) > 0) return steps;
  const leftovers = HOLES.filter((hole) => holes[hole] > 0);
  return [...steps, ...leftovers.map((hole) => ({ kind: "leftovers", hole, seeds: holes[hole], to: mover }))];
}

function replay(game) {
  if (game.rules === "chess") throw new Error("there is no rule set chess");
  const board = parse(game.start ?? USUAL_START);
  const stepsByMove = [];
  for (const move of game.moves) {
    if (refusalOf(board, holeOf(move))) throw new Error(`${move} cannot be played`);
    stepsByMove.push(sow(board, holeOf(move)));
  }
  return { board, stepsByMove };
}

function outcomeOf(board, end) {
  const { holes, stores, turn } = board;
  if (end) return { ...end, subject: other(end.winner ?? turn), score: stores };
  if (seedsInRow(board, turn) > 0) return null;
  const score = { ...stores, [other(turn)]: stores[other(turn)] + sum(holes) };
  const winner = SIDES.find((side) => score[side] > score[other(side)]) ?? null;
  return { winner, reason: "no-move", subject: turn, score };
}

function view(game) {
  const { board, stepsByMove } = replay(game);
  const { holes, stores, turn } = board;
  const outcome = outcomeOf(board, game.end);
  const half = (sum(holes) + stores.south + stores.north) / 2;
  return {
    game,
    ...board,
    position: [...holes, stores.south, stores.north, turn === "south" ? "S" : "N"].join("-"),
    uurs: HOLES.map(() => null),
    refusals: HOLES.map((hole) => (outcome ? "gameOver" : refusalOf(board, hole))),
    outcome,
    certain: outcome ? null : (SIDES.find((side) => stores[side] > half) ?? null),
    captures: stepsByMove.map((steps) => steps.find((step) => step.kind === "capture")?.seeds ?? 0),
  };
}

export const toyRules = {
  view,
  lastSteps: (game) => replay(game).stepsByMove.at(-1) ?? [],
  seriesIncluding(series, game) {
    const { outcome } = view(game);
    if (!outcome) return series;
    const gained = (side) => Number(side === outcome.winner);
    return {
      wins: bySide((side) => series.wins[side] + gained(side)),
      streaks: bySide((side) => (series.streaks[side] + 1) * gained(side)),
    };
  },
  matchIncluding(before, game) {
    const { outcome } = view(game);
    const score = { ...before };
    if (outcome) {
      score.played++;
      score.wins = bySide((side) => before.wins[side] + Number(side === outcome.winner));
      score.seeds = bySide((side) => before.seeds[side] + outcome.score[side]);
    }
    const lead = score.wins.south - score.wins.north;
    const left = score.length - score.played;
    const leader = lead === 0 ? null : SIDES[Number(lead < 0)];
    return { score, leader, isDecided: left === 0 || Math.abs(lead) > left };
  },
  isKnownRuleSet: (name) => name !== "chess",
  isLegal(game) {
    try {
      replay(game);
      return true;
    } catch {
      return false;
    }
  },
};

export const game = (moves, more = {}) => ({ rules: "ayoayo", start: null, moves, end: null, ...more });

/** South's C takes North's last seed, and wins 26–22. */
export const LAST_MOVE = "0-0-1-0-0-2-0-0-1-0-0-0-22-22-S";
/** South's B takes five from c, which makes 25. */
export const DECIDING_MOVE = "0-2-0-0-0-1-1-0-5-0-2-1-20-16-S";
