//! A model of a human player: a shallow alpha-beta search that errs as people do.
//!
//! The longer a sowing and the further ahead it is, the likelier the player is to lose count. A move
//! that they cannot follow, their own or a reply, seems to take nothing.

use ayoayo::fast::Board;
use ayoayo::{Event, Hole, Position};
use fastrand::Rng;

use super::noise::sort_with_noise;
use crate::analysis::SEED;
use crate::evaluation::Evaluator;
use crate::evaluation::layout::Inputs;
use crate::{Analysis, MoveValue, Value};

/// Following a lap takes this much effort, and 1 more for each of its seeds.
const EFFORT_PER_LAP: u32 = 4;
/// The effort of a lap of four seeds.
const USUAL_LAP_EFFORT: u32 = EFFORT_PER_LAP + 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Human {
    /// Moves ahead, counting both players'.
    pub depth: u32,
    /// The chance of keeping count through one lap of four seeds, one move ahead.
    pub attention: f32,
    pub judgement: Judgement,
}

/// How a player values the position where they stop looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    /// They only count the seeds that each side has won.
    SeedCount,
    /// They can tell a good board from a bad one.
    StaticEvaluation,
}

impl Human {
    /// Each legal move as this player sees it, their choice first. The game must not be over.
    pub fn choose(self, position: Position, evaluator: &Evaluator, rng: &mut Rng) -> Analysis {
        let mut search = HumanSearch { human: self, evaluator, rng, nodes: 1 };
        let legal_moves = position.legal_moves();
        let mut moves = Vec::with_capacity(legal_moves.len());
        for hole in legal_moves.iter() {
            let value = search.move_value(&position, hole, 1, -i32::MAX, i32::MAX);
            moves.push(MoveValue { hole, value: Value::Estimate(value), line: vec![hole] });
        }
        sort_with_noise(&mut moves, search.rng);
        Analysis::of_every_move(moves, self.depth, search.nodes)
    }

    /// The chance of following a sowing to its end. The move to be chosen is at ply 1.
    fn chance_to_follow(self, effort: u32, ply: u32) -> f32 {
        let laps = (effort * ply).div_ceil(USUAL_LAP_EFFORT);
        // A product, since `powi` may be rounded differently from one platform to another.
        (0..laps).fold(1.0, |chance, _| chance * self.attention)
    }
}

struct HumanSearch<'a> {
    human: Human,
    evaluator: &'a Evaluator,
    rng: &'a mut Rng,
    nodes: u64,
}

impl HumanSearch<'_> {
    /// What a move seems to be worth to its player, in hundredths of a seed.
    fn move_value(&mut self, from: &Position, hole: Hole, ply: u32, alpha: i32, beta: i32) -> i32 {
        let mut effort = 0;
        let played = from.play_with(hole, |event| {
            if let Event::Lift { seeds, .. } = event {
                effort += EFFORT_PER_LAP + u32::from(seeds);
            }
        });
        let after = played.as_ref().expect("only legal moves are tried");
        let keeps_count = self.rng.f32() < self.human.chance_to_follow(effort, ply);
        if !keeps_count {
            return seed_count(Board::from(from));
        }
        if after.turn() == from.turn() {
            return self.position_value(after, ply, alpha, beta);
        }
        -self.position_value(after, ply, -beta, -alpha)
    }

    /// What a position, so many plies ahead, seems to be worth to its mover.
    fn position_value(&mut self, position: &Position, ply: u32, mut alpha: i32, beta: i32) -> i32 {
        if let Some(outcome) = position.outcome() {
            return outcome.score.lead(position.turn()) * SEED;
        }
        if ply == self.human.depth {
            let board = Board::from(position);
            return match self.human.judgement {
                Judgement::SeedCount => seed_count(board),
                Judgement::StaticEvaluation => self.evaluator.evaluate(board),
            };
        }
        self.nodes += 1;
        for hole in position.legal_moves().iter() {
            alpha = alpha.max(self.move_value(position, hole, ply + 1, alpha, beta));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
}

/// The mover's lead in seeds that are safe, in stores or uurs, in hundredths of a seed.
fn seed_count(board: Board) -> i32 {
    (board.lead() + Inputs::of(board).banked) * SEED
}
