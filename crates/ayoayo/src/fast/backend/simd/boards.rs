//! A board in each lane.
//!
//! A lane is half as wide as a [row](crate::fast::data::row), so a board takes four vectors. No
//! vector kernel plays with uurs, so their byte is taken to be zero.

use super::isa::{Isa, Vector};
use crate::fast::data::board::Board;
use crate::rules::parts::{Parts, Stop};

/// Multiplying a byte by this broadcasts it to all four bytes of a lane.
pub(super) const EACH_BYTE: u32 = 0x0101_0101;

/// The holes in [`Rows::low`].
const HOLES_PER_LANE: usize = 4;

/// Where the store is in [`Rows::high`].
pub(super) const STORE_SHIFT: u32 = 16;

/// A row in each lane.
#[derive(Clone, Copy)]
pub(super) struct Rows<I: Isa> {
    /// Columns 0 to 3.
    pub low: I::Vector,
    /// Columns 4 and 5, then the store.
    pub high: I::Vector,
}

impl<I: Isa> Rows<I> {
    /// The seeds in the same column of every row.
    #[inline(always)]
    pub fn column(self, isa: I, column: usize) -> I::Vector {
        let half = if column < HOLES_PER_LANE { self.low } else { self.high };
        (half >> (8 * (column % HOLES_PER_LANE)) as u32) & isa.splat(0xff)
    }

    /// The byte at each lane's own offset, which is in bits. Outside the row it is zero.
    #[inline(always)]
    pub fn byte_at(self, isa: I, offset: I::Vector) -> I::Vector {
        // The half that does not hold the byte is shifted out of range, which gives zero.
        let byte = self.low.shr_each(offset) | self.high.shr_each(offset - isa.splat(32));
        byte & isa.splat(0xff)
    }

    /// Rows that are empty but for a byte at each lane's own offset.
    #[inline(always)]
    pub fn with_byte_at(isa: I, byte: I::Vector, offset: I::Vector) -> Self {
        Rows { low: byte.shl_each(offset), high: byte.shl_each(offset - isa.splat(32)) }
    }

    #[inline(always)]
    pub fn minus(self, seeds: Self) -> Self {
        Rows { low: self.low - seeds.low, high: self.high - seeds.high }
    }

    /// These rows in the lanes of a mask, and empty rows in the others.
    #[inline(always)]
    pub fn masked(self, mask: I::Vector) -> Self {
        Rows { low: self.low & mask, high: self.high & mask }
    }

    /// The mask of rows whose holes have no seeds.
    #[inline(always)]
    pub fn is_empty(self, isa: I) -> I::Vector {
        let without_store = self.high << (32 - STORE_SHIFT);
        (self.low | without_store).eq(isa.splat(0))
    }

    #[inline(always)]
    pub fn store(self) -> I::Vector {
        self.high >> STORE_SHIFT
    }
}

#[derive(Clone, Copy)]
pub(super) struct Boards<I: Isa> {
    pub mover: Rows<I>,
    pub opponent: Rows<I>,
}

impl<I: Isa> Boards<I> {
    /// From the form that [`Isa::load_boards`] gives.
    #[inline(always)]
    pub fn from_words(words: [I::Vector; 4]) -> Self {
        Boards {
            mover: Rows { low: words[0], high: words[1] },
            opponent: Rows { low: words[2], high: words[3] },
        }
    }

    #[inline(always)]
    pub fn words(self) -> [I::Vector; 4] {
        [self.mover.low, self.mover.high, self.opponent.low, self.opponent.high]
    }

    /// The same board in every lane.
    #[inline(always)]
    pub fn splat(isa: I, board: Board) -> Self {
        Boards::from_words([
            isa.splat(board.mover as u32),
            isa.splat((board.mover >> 32) as u32),
            isa.splat(board.opponent as u32),
            isa.splat((board.opponent >> 32) as u32),
        ])
    }

    /// The same seeds, seen from the other side.
    #[inline(always)]
    pub fn flipped(self) -> Self {
        Boards { mover: self.opponent, opponent: self.mover }
    }

    /// The bitmask of games that have ended even though there may be seeds to sow.
    #[inline(always)]
    pub fn is_over_with_seeds_left(self, isa: I, parts: &Parts) -> u32 {
        let Boards { mover, opponent } = self;
        match parts.ending.also_when {
            Stop::Never => 0,
            Stop::OverHalf => {
                let last_columns = (mover.high + opponent.high) & isa.splat(0xffff);
                let seeds = sum_bytes(isa, mover.low + opponent.low + last_columns);
                let lead = mover.store() - opponent.store();
                // One of these is negative if either player leads by more than there are seeds.
                ((seeds - lead) | (seeds + lead)).bitmask()
            }
            Stop::EmptyRow => (mover.is_empty(isa) | opponent.is_empty(isa)).bitmask(),
        }
    }
}

/// The horizontal sum of each lane's four bytes, which must fit in a byte.
#[inline(always)]
pub(super) fn sum_bytes<I: Isa>(isa: I, bytes: I::Vector) -> I::Vector {
    (bytes * isa.splat(EACH_BYTE)) >> 24
}
