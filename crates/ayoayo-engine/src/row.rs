//! The width of the board.

/// The holes in a row. A move is named by its column, so this is also the most moves on a board.
pub(crate) const COLUMNS: usize = 6;
