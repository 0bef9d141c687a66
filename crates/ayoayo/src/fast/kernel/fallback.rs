//! The kernel for any pair of sowing and capture that has no tuned one.

use super::{Kernel, Sown};
use crate::fast::data::board::Board;
use crate::fast::data::row;
use crate::rules::parts::Parts;
use crate::{Hole, reference};

/// Unpacks the board and has the reference play the move, seed by seed.
pub(crate) struct Fallback;

impl Kernel for Fallback {
    const BRANCHLESS: bool = false;

    fn liftable(board: Board) -> u8 {
        row::occupied_columns(board.mover) & !board.uur_columns()
    }

    // No instruction set would speed this up, so all back ends share one copy.
    #[inline(never)]
    fn sow(parts: &Parts, board: Board, column: usize) -> Option<Sown> {
        let mut setup = board.to_setup();
        let mover = setup.turn;
        reference::sow(parts, &mut setup, Hole::row(mover)[column], |_| {}).ok()?;
        Some(Sown { board: Board::from_setup(&setup, mover), again: setup.turn == mover })
    }
}
