//! The legal moves of one of many games, each already played.

use crate::fast::{Board, Played};

/// By column. The entries of an illegal move are left over from an earlier board.
#[derive(Clone, Copy, Default)]
pub(super) struct Children {
    /// Each is seen from whoever moves next.
    pub boards: [Board; 6],
    /// Whether that is the same player again.
    pub again: [bool; 6],
}

impl Children {
    #[inline]
    pub fn set(&mut self, played: Played) {
        self.boards[played.column] = played.board;
        self.again[played.column] = played.again;
    }
}
