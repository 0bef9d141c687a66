//! Which move to try first. It changes how long a proof takes, and never its result.

use ayoayo::{Rules, Variant};

use super::step::Step;
use crate::Evaluation;
use crate::analysis::SEED;
use crate::evaluation::Evaluator;

/// Moving again leaves the opponent no choices to be answered.
const AGAIN_BONUS: i32 = 2 * SEED;

pub(super) struct Order {
    evaluator: Evaluator,
    /// A proof is cheaper with fewer seeds left, so each that is taken counts for this much more.
    taken_bonus: i32,
}

impl Order {
    pub fn new(rules: Rules, evaluation: &Evaluation) -> Order {
        // Only in Kalah can play never circle, which is what makes the others dear to prove.
        let taken_bonus = if rules.variant() == Variant::Kalah { SEED * 3 / 5 } else { 3 * SEED };
        Order { evaluator: Evaluator::new(rules, evaluation), taken_bonus }
    }

    #[inline]
    pub fn sort(&self, steps: &mut [Step]) {
        if steps.len() < 2 {
            return;
        }
        let mut keys = [0; 6];
        for at in 0..steps.len() {
            let step = steps[at];
            let key = self.guess(step)
                + self.taken_bonus * step.taken
                + AGAIN_BONUS * i32::from(step.again);
            let mut to = at;
            while to > 0 && keys[to - 1] < key {
                (keys[to], steps[to]) = (keys[to - 1], steps[to - 1]);
                to -= 1;
            }
            (keys[to], steps[to]) = (key, step);
        }
    }

    /// A move's worth, in hundredths of a seed.
    #[inline(always)]
    pub fn guess(&self, step: Step) -> i32 {
        let then = self.evaluator.evaluate(step.board);
        step.taken * SEED + if step.again { then } else { -then }
    }
}
