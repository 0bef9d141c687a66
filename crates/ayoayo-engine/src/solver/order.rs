//! Which move to try first. It changes how long a proof takes, and never its result.

use ayoayo::fast::{Board, Sower};

use super::step::Step;
use crate::Evaluation;
use crate::analysis::SEED;
use crate::evaluation::Evaluator;
use crate::tables::Tables;

pub(super) struct Order {
    pub sower: Sower,
    evaluator: Evaluator,
    table_seeds: u8,
    p: [i32; 16],
}

impl Order {
    pub fn new(tables: &Tables) -> Order {
        let evaluator = Evaluator::new(tables.rules(), &Evaluation::Learned);
        Order { sower: Sower::new(tables.rules()), evaluator, table_seeds: tables.seeds(), p: *crate::evaluation::params() }
    }

    #[inline]
    pub fn sort(&self, steps: &mut [Step], seeds: u8, target: i32) {
        if steps.len() < 2 {
            return;
        }
        let height = i32::from(seeds) - i32::from(self.table_seeds);
        let depth = if self.p[10] > 0 { (height - self.p[14]).max(0) / self.p[10] } else { 0 };
        let mut keys = [0; 6];
        for at in 0..steps.len() {
            let step = steps[at];
            let worth = self.worth(step, depth);
            let worth = if self.p[15] > 0 { worth.min(target * SEED + self.p[15]) + worth / 8 } else { worth };
            let key = worth + self.p[8] * step.taken + self.p[9] * i32::from(step.again);
            let mut to = at;
            while to > 0 && keys[to - 1] < key {
                (keys[to], steps[to]) = (keys[to - 1], steps[to - 1]);
                to -= 1;
            }
            (keys[to], steps[to]) = (key, step);
        }
    }

    /// In whole seeds.
    pub fn guess_worth(&self, step: Step) -> i32 {
        (self.worth(step, 2) + SEED / 2).div_euclid(SEED)
    }

    #[inline(always)]
    fn worth(&self, step: Step, depth: i32) -> i32 {
        let then = self.guess(step.board, depth, -i32::MAX, i32::MAX);
        step.taken * SEED + if step.again { then } else { -then }
    }

    fn guess(&self, board: Board, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        if depth == 0 {
            return self.evaluator.evaluate(board);
        }
        let moves = self.sower.moves(board);
        if moves.is_empty() {
            return SEED * self.sower.final_lead(board);
        }
        for played in moves.iter() {
            alpha = alpha.max(match played.again {
                true => self.guess(played.board, depth - 1, alpha, beta),
                false => -self.guess(played.board, depth - 1, -beta, -alpha),
            });
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
}
