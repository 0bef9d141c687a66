//! Move ordering. It changes how long a proof takes, and never its result.
//!
//! At most boards of a proof, nearly any move reaches the target. So the order is less about which
//! move is best than about which is cheapest to prove.

use ayoayo::Rules;
use ayoayo::fast::Board;

use super::child::Child;
use crate::Evaluation;
use crate::analysis::SEED;
use crate::evaluation::Evaluator;
use crate::row::COLUMNS;

/// What counts in a move's priority, in hundredths of a seed. They were tuned by coordinate search
/// on the nodes that it takes to solve openings.
struct Weights {
    /// A move with this much surplus is all but sure to reach the target.
    safe_surplus: i32,
    /// Each seed of surplus past that still shortens the proof a little.
    spare_seed: i32,
    /// A proof is cheaper with fewer seeds left.
    captured_seed: i32,
    any_capture: i32,
    /// Moving again leaves the opponent no choices that the proof must answer.
    again: i32,
    /// Each hole that can be played next is a branch of the proof.
    next_move: i32,
}

const WITHOUT_CYCLES: Weights = Weights {
    safe_surplus: 200,
    spare_seed: 30,
    captured_seed: 30,
    any_capture: 70,
    again: 150,
    next_move: 30,
};

/// Where play can cycle, a capture also leaves those cycles behind, and they are the dearest part.
const WITH_CYCLES: Weights = Weights {
    safe_surplus: 0,
    spare_seed: 25,
    captured_seed: 200,
    any_capture: 120,
    again: 0,
    next_move: 80,
};

/// Puts first the moves that are likely to succeed and cheap to prove.
pub(super) struct MoveOrder {
    evaluator: Evaluator,
    weights: Weights,
}

impl MoveOrder {
    pub fn new(rules: Rules, evaluation: &Evaluation) -> MoveOrder {
        let weights = if rules.can_repeat() { WITH_CYCLES } else { WITHOUT_CYCLES };
        MoveOrder { evaluator: Evaluator::new(rules, evaluation), weights }
    }

    /// Gives each child its surplus, and sorts them, highest priority first.
    #[inline]
    pub fn sort(&self, children: &mut [Child], target: i32) {
        let mut priorities = [0; COLUMNS];
        for (child, priority) in children.iter_mut().zip(&mut priorities) {
            // A gain rounds to the target from half a seed below it.
            child.surplus = self.estimate(*child) - (target * SEED - SEED / 2);
            *priority = self.priority(*child);
        }
        // An insertion sort.
        for unsorted in 1..children.len() {
            let child = children[unsorted];
            let priority = priorities[unsorted];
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

    /// A board's gain by static evaluation, to the nearest seed.
    pub fn estimate_board(&self, board: Board) -> i32 {
        (self.evaluator.evaluate(board) + SEED / 2).div_euclid(SEED)
    }

    #[inline(always)]
    fn priority(&self, child: Child) -> i32 {
        let weights = &self.weights;
        let spare = (child.surplus - weights.safe_surplus).max(0);
        let [next_row, _] = child.board.rows();
        child.surplus.min(weights.safe_surplus)
            + weights.spare_seed * spare / SEED
            + weights.captured_seed * child.captured
            + weights.any_capture * i32::from(!child.is_quiet())
            + weights.again * i32::from(child.again)
            - weights.next_move * holes_with_seeds(next_row)
    }
}

/// Counts the bytes of a row that are not zero.
#[inline(always)]
fn holes_with_seeds(row: u64) -> i32 {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    // Any seed carries into a byte's top bit, and the product sums those bits in the top byte.
    let has_seeds = ((row + 0x7f * EACH_BYTE) >> 7) & EACH_BYTE;
    (has_seeds.wrapping_mul(EACH_BYTE) >> 56) as i32
}
