//! Guesses at gains, by static evaluation. They change how long a proof takes, and never its result.

use ayoayo::Rules;
use ayoayo::fast::Board;

use super::child::Child;
use crate::Evaluation;
use crate::analysis::SEED;
use crate::evaluation::Evaluator;

pub(super) struct Estimator {
    evaluator: Evaluator,
}

impl Estimator {
    pub fn new(rules: Rules, evaluation: &Evaluation) -> Estimator {
        Estimator { evaluator: Evaluator::new(rules, evaluation) }
    }

    /// A board's gain, to the nearest seed.
    pub fn board_gain(&self, board: Board) -> i32 {
        nearest_seed(self.evaluator.evaluate(board))
    }

    /// A move's gain, to the nearest seed.
    pub fn move_gain(&self, child: Child) -> i32 {
        nearest_seed(self.hundredths(child))
    }

    /// By how much a move is expected to beat a target, in hundredths of a seed.
    #[inline(always)]
    pub fn surplus(&self, child: Child, target: i32) -> i32 {
        // A gain rounds to the target from half a seed below it.
        self.hundredths(child) - (target * SEED - SEED / 2)
    }

    #[inline(always)]
    fn hundredths(&self, child: Child) -> i32 {
        let board_gain = self.evaluator.evaluate(child.board);
        child.captured * SEED + if child.again { board_gain } else { -board_gain }
    }
}

fn nearest_seed(hundredths: i32) -> i32 {
    (hundredths + SEED / 2).div_euclid(SEED)
}
