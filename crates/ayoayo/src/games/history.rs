//! What one of many games remembers of its past.

use std::hint::select_unpredictable;

use crate::fast::Board;

#[derive(Clone, Default)]
pub(super) struct History {
    /// Every move so far.
    columns: Vec<u8>,
    /// The boards since a seed was last stored, the present one included. Seeds never leave a
    /// store, so no earlier board can come back.
    repeatable: Vec<Board>,
    /// A Bloom filter of those boards, which spares nearly every search of them.
    filter: u128,
}

impl History {
    /// Forgets everything but a first board.
    pub fn restart(&mut self, board: Board) {
        self.columns.clear();
        self.repeatable.clear();
        self.repeatable.push(board);
        self.filter = filter_bits(board);
    }

    pub fn columns(&self) -> &[u8] {
        &self.columns
    }

    /// Records a move and the board that it leaves, and says whether that is a repetition. A quiet
    /// move is one that stores no seed.
    #[inline]
    pub fn push(&mut self, column: u8, board: Board, is_quiet: bool) -> bool {
        // No processor can predict which moves are quiet, so the others forget without a branch.
        self.repeatable.truncate(select_unpredictable(is_quiet, self.repeatable.len(), 0));
        self.filter = select_unpredictable(is_quiet, self.filter, 0);

        let bits = filter_bits(board);
        let is_repetition = self.filter & bits == bits && self.has_for_side_to_move(board);

        self.columns.push(column);
        self.repeatable.push(board);
        self.filter |= bits;
        is_repetition
    }

    /// Whether whoever moves next has had this board before. Quiet moves pass the turn, so every
    /// second board was theirs.
    fn has_for_side_to_move(&self, board: Board) -> bool {
        self.repeatable.iter().rev().skip(1).step_by(2).any(|&earlier| earlier == board)
    }
}

/// One bit in each half of the filter.
#[inline]
fn filter_bits(board: Board) -> u128 {
    let hash = board.hash64();
    let low = 1_u64 << (hash % 64);
    let high = 1_u64 << (hash / 64 % 64);
    u128::from(low) | (u128::from(high) << 64)
}
