//! The moves of many boards.

use std::fmt;

use super::board::Board;
use super::moves::Played;
use super::row::{ALL_COLUMNS, COLUMNS};
use super::scratch::{MAX_LANES, Scratch};
use super::tag::{self, Tag};

/// The boards whose moves are to fill a batch.
#[derive(Clone, Copy)]
pub(crate) struct Parents<'a> {
    pub boards: &'a [Board],
    /// For each board, a bit for each column to play. `None` asks for all of them.
    pub wanted: Option<&'a [u8]>,
}

impl Parents<'_> {
    /// A bit for each column of one parent that is to be played.
    #[inline(always)]
    pub fn wanted_of(&self, parent: usize) -> u8 {
        self.wanted.map_or(ALL_COLUMNS, |wanted| wanted[parent])
    }
}

/// The moves of many boards, in no set order. Reuse one to avoid allocating.
///
/// ```
/// use ayoayo::fast::{Batch, Board, Sower};
/// use ayoayo::Variant;
///
/// let boards = [
///     Board::from_holes([4; 12]).unwrap(),
///     Board::from_holes([0, 0, 0, 7, 0, 0, 1, 1, 1, 1, 1, 1]).unwrap(),
/// ];
/// let mut batch = Batch::default();
/// Sower::new(Variant::Oware.into()).play_all(&boards, &mut batch);
///
/// let mut moves_of = [0, 0];
/// for (parent, _played) in batch.iter() {
///     moves_of[parent] += 1;
/// }
/// assert_eq!(moves_of, [6, 1]);
/// ```
#[derive(Clone, Default)]
pub struct Batch {
    // The first `len` boards and tags are the moves. Both vectors are kept longer than that, so
    // that a move, or a whole vector of them, can be written before it is known to count.
    pub(in crate::fast) boards: Vec<Board>,
    pub(in crate::fast) tags: Vec<Tag>,
    pub(in crate::fast) len: usize,
    pub(in crate::fast) scratch: Scratch,
}

impl Batch {
    /// The most boards that one call may be given. A few hundred keep the work in cache.
    pub const MAX_PARENTS: usize = 1 << (Tag::BITS - tag::PARENT_SHIFT);

    /// The board after each move, seen from whoever moves next.
    #[inline]
    pub fn boards(&self) -> &[Board] {
        &self.boards[..self.len]
    }

    /// Each move, with the index of the board that it was played on.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (usize, Played)> + Clone + '_ {
        self.boards().iter().zip(&self.tags).map(|(&board, &tag)| {
            let played = Played { column: tag::column(tag), board, again: tag::again(tag) };
            (tag::parent(tag), played)
        })
    }

    /// Empties the batch, and makes room for every move of `parents` boards.
    pub(in crate::fast) fn reset(&mut self, parents: usize) {
        assert!(parents <= Batch::MAX_PARENTS, "too many boards for one batch");
        let room = COLUMNS * parents + MAX_LANES;
        if self.boards.len() < room {
            self.boards.resize(room, Board::EMPTY);
            self.tags.resize(room, 0);
        }
        self.len = 0;
        self.scratch.deferred.reset(room);
    }

    #[inline(always)]
    pub(in crate::fast) fn push(&mut self, parent: usize, played: Played) {
        self.boards[self.len] = played.board;
        self.tags[self.len] = tag::new(parent, played.column, played.again);
        self.len += 1;
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
