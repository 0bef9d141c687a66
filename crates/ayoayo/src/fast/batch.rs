use super::{Board, Played};

/// The moves of many boards, in no set order. Reuse one to avoid allocating.
#[derive(Default)]
pub struct Batch {
    /// Both are kept longer than `len`, so that a move can be written before it is known to count.
    pub(super) boards: Vec<Board>,
    pub(super) tags: Vec<Tag>,
    pub(super) len: usize,
    #[cfg(target_arch = "x86_64")]
    pub(super) queues: Vec<super::x86::Queue>,
    /// Moves that a vector kernel has left for a portable one to judge.
    #[cfg(target_arch = "x86_64")]
    pub(super) doubtful: Vec<Tag>,
}

/// The boards to play on, and optionally a bit for each column of each that is wanted.
#[derive(Clone, Copy)]
pub(super) struct Parents<'a> {
    pub boards: &'a [Board],
    pub wanted: Option<&'a [u8]>,
}

/// Where a move came from: its parent's index, whether it earns another move, and its column.
pub(super) type Tag = u32;

pub(super) const PARENT_SHIFT: u32 = 4;
pub(super) const COLUMN_BITS: Tag = 7;
pub(super) const AGAIN: Tag = 8;

#[inline(always)]
pub(super) fn tag(parent: usize, column: usize, again: bool) -> Tag {
    (parent as Tag) << PARENT_SHIFT | (Tag::from(again) * AGAIN) | column as Tag
}

impl Batch {
    /// The most boards that one call may be given. A few hundred keep the work in cache.
    pub const MAX_PARENTS: usize = 1 << (Tag::BITS - PARENT_SHIFT);

    /// The board after each move, seen from whoever moves next.
    #[inline]
    pub fn boards(&self) -> &[Board] {
        &self.boards[..self.len]
    }

    /// Each move, with the index of the board that it was played on.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (usize, Played)> + Clone + '_ {
        self.boards().iter().zip(&self.tags).map(|(&board, &tag)| {
            let played =
                Played { column: (tag & COLUMN_BITS) as usize, board, again: tag & AGAIN != 0 };
            ((tag >> PARENT_SHIFT) as usize, played)
        })
    }

    pub(super) fn clear_for(&mut self, parents: usize) {
        assert!(parents <= Batch::MAX_PARENTS, "too many boards for one batch");
        const WIDEST_STORE: usize = 16;
        let room = 6 * parents + WIDEST_STORE;
        if self.boards.len() < room {
            self.boards.resize(room, Board::default());
            self.tags.resize(room, 0);
        }
        self.len = 0;
    }

    #[inline(always)]
    pub(super) fn push(&mut self, parent: usize, played: Played) {
        self.boards[self.len] = played.board;
        self.tags[self.len] = tag(parent, played.column, played.again);
        self.len += 1;
    }
}
