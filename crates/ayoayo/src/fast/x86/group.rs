//! A vector of boards on its way into a batch routine, and a vector of moves on its way out.

use super::lanes::{Isa, LANE_NUMBERS, Lanes};
use crate::fast::batch::{COLUMN_BITS, PARENT_SHIFT, Parents};
use crate::fast::kernel::{self, EVERY_COLUMN, Kernel};
use crate::fast::moves::set_bits;
use crate::fast::{Batch, Board};
use crate::rules::parts::{Feeding, Parts};

/// A board in each lane.
pub(super) struct Group<I: Isa> {
    isa: I,
    pub words: [I::Lanes; 4],
    wanted: I::Lanes,
    parents: I::Lanes,
}

impl<I: Isa> Group<I> {
    /// Loads the boards from `first` on. Lanes past the last get an empty board.
    #[inline(always)]
    pub fn load(isa: I, parents: Parents<'_>, first: usize) -> Self {
        let mut boards = &parents.boards[first..];
        let mut wanted = parents.wanted.map_or(&[EVERY_COLUMN; 16][..], |wanted| &wanted[first..]);
        let (mut padded_boards, mut padded_wanted);
        if boards.len() < I::WIDTH {
            (padded_boards, padded_wanted) = ([Board::default(); 16], [0; 16]);
            padded_boards[..boards.len()].copy_from_slice(boards);
            padded_wanted[..boards.len()].copy_from_slice(&wanted[..boards.len()]);
            (boards, wanted) = (&padded_boards, &padded_wanted);
        }
        let parents = (isa.splat(first as u32) + isa.load(&LANE_NUMBERS)) << PARENT_SHIFT;
        Group { isa, words: isa.load_boards(boards), wanted: isa.load_bytes(wanted), parents }
    }

    #[inline(always)]
    pub fn seeds(&self, column: u32) -> I::Lanes {
        let word = if column < 4 { self.words[0] } else { self.words[1] };
        word >> (8 * (column % 4)) & self.isa.splat(0xff)
    }

    /// A bit for each lane where a column is wanted and has seeds.
    #[inline(always)]
    pub fn playable(&self, column: u32) -> u32 {
        ((self.isa.splat(0) - self.seeds(column)) & self.wanted << (31 - column)).bits()
    }

    #[inline(always)]
    pub fn tags(&self, column: u32) -> I::Lanes {
        self.parents | self.isa.splat(column)
    }
}

/// Adds the `played` lanes to a batch. A move that leaves the opponent no seed may be illegal, so
/// it waits for [`settle_doubts`].
#[inline(always)]
pub(super) fn emit<I: Isa>(
    isa: I,
    parts: &Parts,
    (mut words, mut tags): ([I::Lanes; 4], I::Lanes),
    mut played: u32,
    starved: u32,
    batch: &mut Batch,
) {
    if starved & played != 0 && parts.feeding != Feeding::Never {
        let mut all_tags = [0; 16];
        tags.store(&mut all_tags);
        batch.doubtful.extend(set_bits(starved & played).map(|lane| all_tags[lane]));
        played &= !starved;
    }
    if played != (1 << I::WIDTH) - 1 {
        tags = tags.compress(played);
        for word in &mut words {
            *word = word.compress(played);
        }
    }
    isa.store_boards(words, &mut batch.boards[batch.len..]);
    tags.store(&mut batch.tags[batch.len..]);
    batch.len += played.count_ones() as usize;
}

/// Has a portable kernel play each doubtful move again, and keep it if it is legal.
#[inline(never)]
pub(super) fn settle_doubts<K: Kernel>(parts: &Parts, parents: &[Board], batch: &mut Batch) {
    while let Some(tag) = batch.doubtful.pop() {
        let parent = (tag >> PARENT_SHIFT) as usize;
        kernel::push_moves::<K>(parts, parents[parent], parent, 1 << (tag & COLUMN_BITS), batch);
    }
}
