//! Move ordering. It changes how long a proof takes, and never its result.

use ayoayo::Rules;

use super::child::Child;
use crate::Evaluation;
use crate::analysis::SEED;
use crate::evaluation::Evaluator;
use crate::row::COLUMNS;

/// Moving again leaves the opponent no choices that the proof must answer.
const AGAIN_BONUS: i32 = 2 * SEED;
/// A proof is cheaper with fewer seeds left, so each captured seed counts for this much more.
const CAPTURE_BONUS: i32 = SEED * 3 / 5;
/// Where play can cycle, a capture also leaves those cycles behind, and they are the dearest part.
const CAPTURE_BONUS_WITH_CYCLES: i32 = 5 * SEED;

/// Puts first the moves that are likely to succeed and cheap to prove.
pub(super) struct MoveOrder {
    evaluator: Evaluator,
    capture_bonus: i32,
}

impl MoveOrder {
    pub fn new(rules: Rules, evaluation: &Evaluation) -> MoveOrder {
        let capture_bonus =
            if rules.can_repeat() { CAPTURE_BONUS_WITH_CYCLES } else { CAPTURE_BONUS };
        MoveOrder { evaluator: Evaluator::new(rules, evaluation), capture_bonus }
    }

    /// An insertion sort, highest priority first, which evaluates each child once.
    #[inline]
    pub fn sort(&self, children: &mut [Child]) {
        if children.len() < 2 {
            return;
        }
        let mut priorities = [0; COLUMNS];
        for unsorted in 0..children.len() {
            let child = children[unsorted];
            let priority = self.priority(child);
            let mut index = unsorted;
            while index > 0 && priorities[index - 1] < priority {
                priorities[index] = priorities[index - 1];
                children[index] = children[index - 1];
                index -= 1;
            }
            priorities[index] = priority;
            children[index] = child;
        }
    }

    /// A move's gain by static evaluation, in hundredths of a seed.
    #[inline(always)]
    pub fn estimate(&self, child: Child) -> i32 {
        let board_gain = self.evaluator.evaluate(child.board);
        child.captured * SEED + if child.again { board_gain } else { -board_gain }
    }

    #[inline(always)]
    fn priority(&self, child: Child) -> i32 {
        let again_bonus = if child.again { AGAIN_BONUS } else { 0 };
        self.estimate(child) + self.capture_bonus * child.captured + again_bonus
    }
}
