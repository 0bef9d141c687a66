//! A move together with the board that it leaves, and the negamax arithmetic between the two.

use ayoayo::fast::{Board, Played};
use ayoayo::{Hole, Position, Side};

use crate::bounds::Bounds;
use crate::tables::index::BoardIndex;

/// A position as the solver sees it: from the mover's side, and without the stores, which have no
/// effect on what can still be gained.
pub(super) fn board_of(position: &Position) -> Board {
    Board::from(position).without_stores()
}

/// The hole that a side plays by choosing this column.
pub(super) fn hole_at(side: Side, column: u8) -> Hole {
    Hole::row(side)[usize::from(column)]
}

/// The seeds that a move puts in its player's store. It must come from a board with empty stores.
#[inline(always)]
pub(super) fn seeds_captured(played: Played) -> i32 {
    // Which store is the player's depends on who moves next, but the other one is empty.
    let [next_store, other_store] = played.board.stores();
    debug_assert!(next_store == 0 || other_store == 0, "a move fills only its player's store");
    i32::from(next_store + other_store)
}

/// A child in the game tree.
#[derive(Clone, Copy, Default)]
pub(super) struct Child {
    /// The board after the move, from the side of whoever moves next, with empty stores.
    pub board: Board,
    pub board_index: BoardIndex,
    /// The seeds that the move put into its player's store.
    pub captured: i32,
    /// By how much the move is expected to beat its target, in hundredths of a seed.
    pub surplus: i32,
    pub column: u8,
    /// Whether the same player moves again.
    pub again: bool,
}

impl Child {
    /// `played` must come from a board with empty stores.
    #[inline(always)]
    pub fn new(played: Played) -> Child {
        let captured = seeds_captured(played);
        debug_assert!(captured > 0 || !played.again, "a quiet move passes the turn");
        Child {
            board: played.board.without_stores(),
            board_index: BoardIndex::of(played.board),
            captured,
            surplus: 0,
            column: played.column as u8,
            again: played.again,
        }
    }

    /// A quiet move captures nothing. Only quiet moves can form a cycle.
    #[inline(always)]
    pub fn is_quiet(self) -> bool {
        self.captured == 0
    }

    /// How many holes have seeds in the row that is played next.
    #[inline(always)]
    pub fn next_holes(self) -> i32 {
        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        let [row, _] = self.board.rows();
        // Any seed carries into a byte's top bit, and the product sums those bits in the top byte.
        let has_seeds = ((row + 0x7f * EACH_BYTE) >> 7) & EACH_BYTE;
        (has_seeds.wrapping_mul(EACH_BYTE) >> 56) as i32
    }

    /// The move's gain for its player, given the gain of the board that it leaves.
    #[inline(always)]
    pub fn move_gain(self, board_gain: i32) -> i32 {
        if self.again { self.captured + board_gain } else { self.captured - board_gain }
    }

    /// As [`move_gain`](Self::move_gain), for bounds.
    #[inline(always)]
    pub fn move_bounds(self, board_bounds: Bounds) -> Bounds {
        let for_player = if self.again { board_bounds } else { board_bounds.negated() };
        for_player.plus(self.captured)
    }

    /// The surplus of whoever moves next.
    #[inline(always)]
    pub fn board_surplus(self) -> i32 {
        if self.again { self.surplus } else { -self.surplus }
    }

    /// The target for the board that decides whether the move reaches `move_target`.
    ///
    /// If the turn passes, the move succeeds when the board fails. A move that captures 2 gains at
    /// least 5 when the opponent then gains at most -3, that is, fails to reach -2.
    #[inline(always)]
    pub fn board_target(self, move_target: i32) -> i32 {
        let still_needed = move_target - self.captured;
        if self.again { still_needed } else { 1 - still_needed }
    }
}
