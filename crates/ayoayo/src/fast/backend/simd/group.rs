//! The way into a batch routine: as many parent boards as a vector has lanes.

use super::boards::Boards;
use super::isa::{Isa, Vector};
use crate::fast::data::batch::Parents;
use crate::fast::data::board::Board;
use crate::fast::data::row::ALL_COLUMNS;
use crate::fast::data::scratch::MAX_LANES;
use crate::fast::data::tag;
use crate::rules::parts::Parts;

/// A parent in each lane.
pub(super) struct Group<I: Isa> {
    isa: I,
    pub boards: Boards<I>,
    /// A bit for each column to play.
    wanted: I::Vector,
    /// Tags that name the parent, but as yet no column.
    parent_tags: I::Vector,
    /// The bitmask of games that are not over while they have seeds left.
    unfinished: u32,
}

impl<I: Isa> Group<I> {
    /// Loads the parents from index `first` on. Lanes past the last have nothing to play.
    #[inline(always)]
    pub fn load(isa: I, parts: &Parts, parents: Parents<'_>, first: usize) -> Self {
        let mut boards = &parents.boards[first..];
        let mut wanted = match parents.wanted {
            Some(wanted) => &wanted[first..],
            None => &[ALL_COLUMNS; MAX_LANES],
        };
        let mut padded_boards;
        let mut padded_wanted;
        let count = boards.len();
        if count < I::LANES {
            padded_boards = [Board::EMPTY; MAX_LANES];
            padded_boards[..count].copy_from_slice(boards);
            boards = &padded_boards;
            padded_wanted = [0; MAX_LANES];
            padded_wanted[..count].copy_from_slice(&wanted[..count]);
            wanted = &padded_wanted;
        }
        let boards = Boards::from_words(isa.load_boards(boards));
        Group {
            isa,
            boards,
            wanted: isa.load_bytes(wanted),
            parent_tags: isa.count_from(first) << tag::PARENT_SHIFT,
            unfinished: !boards.is_over_with_seeds_left(isa, parts),
        }
    }

    /// The bitmask of unfinished games in which a column is wanted and has seeds.
    #[inline(always)]
    pub fn playable(&self, column: usize) -> u32 {
        // Each test leaves its answer in the top bit, which is all that a bitmask reads.
        let has_seeds = self.isa.splat(0) - self.boards.mover.column(self.isa, column);
        let is_wanted = self.wanted << (31 - column as u32);
        (has_seeds & is_wanted).bitmask() & self.unfinished
    }

    /// The tag of each parent's move from a column.
    #[inline(always)]
    pub fn tags(&self, column: usize) -> I::Vector {
        self.parent_tags | self.isa.splat(column as u32)
    }
}
