//! The second layer: the rules, in portable scalar code.
//!
//! A [`Kernel`] plays one move for one pair of sowing and capture. It knows nothing of the duty to
//! feed or of endings: [`generate`] applies those to any kernel's moves.

pub(super) mod fallback;
pub(super) mod fours;
pub(super) mod generate;
pub(super) mod legality;
mod loop_detector;
pub(super) mod one_lap;
pub(super) mod relay;
pub(super) mod ring;
pub(super) mod skip;

use super::data::board::Board;
use super::data::row;
use crate::rules::parts::Parts;

/// One way of sowing and capturing.
///
/// Its functions should be `#[inline(always)]`, so that each back end compiles them with its own
/// instructions.
pub(crate) trait Kernel {
    /// Whether `sow` takes no branch and accepts an empty hole. It is then quicker to sow all six
    /// columns, and discard some, than to branch on which have seeds.
    const BRANCHLESS: bool;

    /// A bit for each column that a move can start from.
    #[inline(always)]
    fn liftable(board: Board) -> u8 {
        row::occupied_columns(board.mover)
    }

    /// Plays the move from a liftable column, with its captures. `None` is an endless relay.
    fn sow(parts: &Parts, board: Board, column: usize) -> Option<Sown>;
}

/// What a move leaves.
#[derive(Clone, Copy)]
pub(crate) struct Sown {
    /// Still seen from the side of the player who made the move.
    pub board: Board,
    /// Whether that player moves again.
    pub again: bool,
}

impl Sown {
    /// Whether the opponent is left with no seed, so that the duty to feed may forbid the move.
    #[inline(always)]
    fn starves(self) -> bool {
        row::is_empty(self.board.opponent)
    }

    /// The board as whoever moves next sees it.
    #[inline(always)]
    fn for_next_mover(self) -> Board {
        std::hint::select_unpredictable(self.again, self.board, self.board.flipped())
    }
}
