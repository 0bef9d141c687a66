use ayoayo::fast::{Board, Played};

use super::Bounds;
use crate::tables::index::Place;

/// A move as the solver sees it: what it takes, and the board that is left.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    /// Its stores are empty.
    pub board: Board,
    pub place: Place,
    pub taken: i32,
    pub column: u8,
    pub again: bool,
}

impl Step {
    /// `played` must come from a board with empty stores.
    #[inline(always)]
    pub fn new(played: Played) -> Step {
        let [mover, other] = played.board.stores();
        Step {
            board: played.board.without_stores(),
            place: Place::of(played.board),
            taken: (mover + other).into(),
            column: played.column as u8,
            again: played.again,
        }
    }

    /// A quiet move takes nothing, so the turn passes and the board may come round again.
    #[inline(always)]
    pub fn is_quiet(self) -> bool {
        self.taken == 0
    }

    /// The move's worth to its player, given the gain on the board that it leaves.
    #[inline(always)]
    pub fn worth(self, then: i32) -> i32 {
        self.taken + if self.again { then } else { -then }
    }

    #[inline(always)]
    pub fn bounds(self, then: Bounds) -> Bounds {
        if self.again { then } else { then.negated() }.plus(self.taken)
    }

    /// The target on the next board that settles whether the move reaches this one.
    #[inline(always)]
    pub fn next_target(self, target: i32) -> i32 {
        if self.again { target - self.taken } else { 1 + self.taken - target }
    }
}
