//! A guess at a board's value, without looking ahead.

use ayoayo::fast::Board;
use ayoayo::{Rules, Variant};

use crate::analysis::SEED;

#[derive(Clone, Copy)]
pub(crate) struct Evaluator {
    /// What a seed on one's own side is worth.
    holding: i32,
}

impl Evaluator {
    pub fn new(rules: Rules) -> Evaluator {
        let holding = match rules.variant() {
            // A relay scatters both rows at every move.
            Variant::Ayoayo | Variant::Endodoi | Variant::Jerin => 0,
            _ => SEED / 5,
        };
        Evaluator { holding }
    }

    /// The mover's final margin, in hundredths of a seed.
    #[inline]
    pub fn evaluate(&self, board: Board) -> i32 {
        board.lead() * SEED + board.holdings() * self.holding
    }
}
