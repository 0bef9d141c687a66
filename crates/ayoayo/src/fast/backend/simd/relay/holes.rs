//! The twelve holes of a board in each lane, as 96 consecutive bits.
//!
//! ```text
//! vector    words[0]        words[1]         words[2]
//! hole      0  1  2   3     4   5   6   7    8   9   10  11
//! offset    0  8  16  24    32  40  48  56   64  72  80  88
//! ```
//!
//! Each lane needs a different hole, and lanes cannot be indexed. So a hole is named by its
//! *offset* in bits, and is reached by shifting all three words. For the two words that do not hold
//! it, the shift is out of range and gives zero. Offset 40 shifts them by 40, 8 and -24.

use crate::fast::backend::simd::boards::{Boards, EACH_BYTE, Rows, STORE_SHIFT};
use crate::fast::backend::simd::isa::{Isa, Vector};

/// The offset from one hole to the next.
pub(super) const HOLE_BITS: u32 = 8;

/// The offset of each lane's hole, which is also the offset across that many holes.
#[inline(always)]
pub(super) fn offset_of<V: Vector>(holes: V) -> V {
    holes << HOLE_BITS.ilog2()
}

#[derive(Clone, Copy)]
pub(super) struct Holes<I: Isa> {
    pub isa: I,
    pub words: [I::Vector; 3],
}

impl<I: Isa> Holes<I> {
    /// Closes up the gap that the mover's store leaves between the rows.
    #[inline(always)]
    pub fn of(isa: I, Boards { mover, opponent }: Boards<I>) -> Self {
        let words = [
            mover.low,
            (mover.high & isa.splat(0xffff)) | (opponent.low << 16),
            (opponent.low >> 16) | (opponent.high << 16),
        ];
        Holes { isa, words }
    }

    /// The boards with these holes, and with stores in the form that [`pack_stores`] gives.
    #[inline(always)]
    pub fn with_stores(self, stores: I::Vector) -> Boards<I> {
        let Holes { isa, words: [first, second, third] } = self;
        let movers_store = (stores & isa.splat(0x00ff)) << STORE_SHIFT;
        let opponents_store = (stores & isa.splat(0xff00)) << (STORE_SHIFT - 8);
        Boards {
            mover: Rows { low: first, high: (second & isa.splat(0xffff)) | movers_store },
            opponent: Rows {
                low: (second >> 16) | (third << 16),
                high: (third >> 16) | opponents_store,
            },
        }
    }

    /// The byte at each lane's own offset. Outside the board it is zero.
    #[inline(always)]
    pub fn get(self, offset: I::Vector) -> I::Vector {
        let shifts = self.shifts(offset);
        let byte = self.words[0].shr_each(shifts[0])
            | self.words[1].shr_each(shifts[1])
            | self.words[2].shr_each(shifts[2]);
        byte & self.isa.splat(0xff)
    }

    /// Takes seeds from the hole at each lane's own offset. Its count may wrap below zero.
    #[inline(always)]
    pub fn remove(&mut self, seeds: I::Vector, offset: I::Vector) {
        let shifts = self.shifts(offset);
        for (word, shift) in self.words.iter_mut().zip(shifts) {
            *word = word.sub_bytes(seeds.shl_each(shift));
        }
    }

    /// Adds a seed to all twelve holes, in the lanes of a mask.
    #[inline(always)]
    pub fn add_one_to_all(&mut self, mask: I::Vector) {
        // Each byte of a mask is -1 or 0.
        for word in &mut self.words {
            *word = word.sub_bytes(mask);
        }
    }

    /// Adds a seed to each hole after the one at `offset`.
    #[inline(always)]
    pub fn add_one_after(&mut self, offset: I::Vector) {
        let ones = self.ones_after(offset);
        for (word, ones) in self.words.iter_mut().zip(ones) {
            *word = *word + ones;
        }
    }

    /// Takes a seed from each hole after the one at `offset`.
    #[inline(always)]
    pub fn remove_one_after(&mut self, offset: I::Vector) {
        let ones = self.ones_after(offset);
        for (word, ones) in self.words.iter_mut().zip(ones) {
            *word = word.sub_bytes(ones);
        }
    }

    #[inline(always)]
    fn ones_after(self, offset: I::Vector) -> [I::Vector; 3] {
        let zero = self.isa.splat(0);
        let ones = self.isa.splat(EACH_BYTE);
        let shifts = self.shifts(offset + self.isa.splat(HOLE_BITS));
        // A negative shift means that the whole word comes after the hole. The first never does.
        [
            ones.shl_each(shifts[0]),
            ones.shl_each(shifts[1].max_signed(zero)),
            ones.shl_each(shifts[2].max_signed(zero)),
        ]
    }

    /// An offset as measured from the start of each word.
    #[inline(always)]
    fn shifts(self, offset: I::Vector) -> [I::Vector; 3] {
        [offset, offset - self.isa.splat(32), offset - self.isa.splat(64)]
    }
}

/// The mover's store in the lowest byte of each lane, and the opponent's in the next.
#[inline(always)]
pub(super) fn pack_stores<I: Isa>(isa: I, Boards { mover, opponent }: Boards<I>) -> I::Vector {
    let opponents_store = (opponent.high >> (STORE_SHIFT - 8)) & isa.splat(0xff00);
    (mover.store() & isa.splat(0xff)) | opponents_store
}
