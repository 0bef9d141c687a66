//! A relay in each lane, all sown in lockstep without a branch.
//!
//! The method is the lazy sowing of [`crate::fast::kernel::relay`]: a hole that the cursor has yet
//! to reach in this round is prepaid with that round's seed. Here the twelve seeds are really added
//! as a round begins, since that takes only three instructions.
//!
//! Every lane goes through the same [`step`](Relays::step): lift the hole under the cursor, move
//! the cursor on by that many holes, and begin one new round if it has passed hole 11. What that
//! comes to depends on the lane:
//!
//! | Under the cursor | The lane | A step |
//! | --- | --- | --- |
//! | Two seeds or more | Has a lap to sow | Sows it |
//! | Nothing, past hole 11 | Is partway through a long lap | Only begins the next round |
//! | One seed | Has stopped | Changes nothing |

use std::marker::PhantomData;

use super::holes::{HOLE_BITS, Holes, offset_of};
use crate::fast::backend::simd::boards::Boards;
use crate::fast::backend::simd::isa::{Isa, Vector};
use crate::fast::data::board::HOLE_COUNT;
use crate::fast::kernel::relay::takes_last_seed;
use crate::fast::kernel::skip::{SEEDS_PER_ROUND, SkipRule};
use crate::rules::parts::{Parts, Skip};

/// The offset of hole 12, which is hole 0 of the next round.
const ROUND_BITS: u32 = HOLE_COUNT as u32 * HOLE_BITS;

#[derive(Clone, Copy)]
pub(super) struct Relays<I: Isa, S> {
    /// The prepaid counts.
    pub holes: Holes<I>,
    /// The offset of the hole where the latest lap ends.
    pub cursor_offset: I::Vector,
    /// The offset of the hole where the move began.
    start: I::Vector,
    skip: PhantomData<S>,
}

impl<I: Isa, S: SkipRule> Relays<I, S> {
    /// Begins a move from each lane's column, and takes the first step. That step differs from the
    /// rest in that it lifts even a single seed.
    #[inline(always)]
    pub fn begin(holes: Holes<I>, columns: I::Vector) -> Self {
        let start = offset_of(columns);
        let mut relays = Relays { holes, cursor_offset: start, start, skip: PhantomData };
        let seeds = holes.get(start);
        relays.holes.add_one_after(start);
        relays.sow(seeds, seeds);
        relays
    }

    /// Takes up relays that were begun from `columns`, given the `holes` and `cursor_offset` that
    /// they had.
    #[inline(always)]
    pub fn resume(holes: Holes<I>, cursor_offset: I::Vector, columns: I::Vector) -> Self {
        Relays { holes, cursor_offset, start: offset_of(columns), skip: PhantomData }
    }

    /// Advances each relay that has not stopped.
    #[inline(always)]
    pub fn step(&mut self) {
        let seeds = self.holes.get(self.cursor_offset);
        let goes_on = seeds.gt(self.holes.isa.splat(1));
        self.sow(seeds, seeds & goes_on);
    }

    /// The bitmask of relays that have stopped.
    #[inline(always)]
    pub fn stopped(&self) -> u32 {
        self.holes.get(self.cursor_offset).eq(self.holes.isa.splat(1)).bitmask()
    }

    /// Makes the captures of relays that have stopped. The boards are still seen by the mover.
    #[inline(always)]
    pub fn finish(self, parts: &Parts, stores: I::Vector) -> Boards<I> {
        let Relays { mut holes, cursor_offset, start, .. } = self;
        let isa = holes.isa;
        holes.remove_one_after(cursor_offset);
        if S::SKIP == Skip::Move {
            // Every round paid the skipped hole too.
            holes.remove(holes.get(start), start);
        }

        let facing = isa.splat(ROUND_BITS - HOLE_BITS) - cursor_offset;
        let ended_in_own_row = facing.gt(cursor_offset);
        let mut taken = holes.get(facing) & ended_in_own_row;
        holes.remove(taken, facing);
        if takes_last_seed(parts) {
            let last_seed = taken.gt(isa.splat(0)) & isa.splat(1);
            holes.remove(last_seed, cursor_offset);
            taken = taken + last_seed;
        }
        holes.with_stores(stores + taken)
    }

    /// `lifted` is the `seeds` under the cursor, or zero in a lane that has stopped. Having both
    /// lets the division start before the comparison that tells them apart has finished.
    #[inline(always)]
    fn sow(&mut self, seeds: I::Vector, lifted: I::Vector) {
        let isa = self.holes.isa;
        let distance = match S::SKIP {
            Skip::Lap => lifted + isa.whole_rounds(seeds, SEEDS_PER_ROUND),
            Skip::Move | Skip::None => lifted,
        };

        let mut cursor_offset = self.cursor_offset + offset_of(distance);
        if S::SKIP == Skip::Move {
            let start_was_ahead = self.start.gt(self.cursor_offset);
            cursor_offset = self.pass_over_start(cursor_offset, start_was_ahead);
        }
        let begins_round = (isa.splat(ROUND_BITS - 1) - cursor_offset).is_negative();
        cursor_offset = isa.wrap_once(cursor_offset, ROUND_BITS);
        if S::SKIP == Skip::Move {
            cursor_offset = self.pass_over_start(cursor_offset, begins_round);
        }

        // A lap that skips its own hole leaves it in debt by a seed for each skip, and the rounds
        // to come pay that back to zero.
        self.holes.remove(distance, self.cursor_offset);
        self.holes.add_one_to_all(begins_round);
        self.cursor_offset = cursor_offset;
    }

    /// Moves a cursor one hole further if it has got as far as the move's first hole, in the lanes
    /// where that hole lay ahead of it.
    #[inline(always)]
    fn pass_over_start(&self, cursor_offset: I::Vector, start_was_ahead: I::Vector) -> I::Vector {
        let isa = self.holes.isa;
        let reached_start = (cursor_offset + isa.splat(1)).gt(self.start);
        cursor_offset + (start_was_ahead & reached_start & isa.splat(HOLE_BITS))
    }
}
