//! Laps as the change that they make to a board's bytes, worked out at compile time.

use super::isa::Bytes;
use crate::MAX_SEEDS;
use crate::fast::data::board::{HOLE_COUNT, byte_of_hole};
use crate::rules::parts::Skip;

/// A hole has from no seeds to all of them.
pub(super) const COUNTS: usize = MAX_SEEDS as usize + 1;

/// Room for a row of a table for each count. A mask can then stand in for the bounds check.
pub(super) const COUNT_SLOTS: usize = COUNTS.next_power_of_two();

/// One lap round the twelve holes.
pub(super) struct Lap {
    /// What is added to each byte. The lifted seeds are subtracted, so their byte wraps.
    pub change: Bytes,
    /// The byte where the last seed falls.
    pub last: u8,
}

impl Lap {
    /// `skip` is taken to mean the lap's own hole, unless it is [`Skip::None`].
    pub const fn new(from: usize, seeds: usize, skip: Skip) -> Lap {
        let mut change = [0_u8; 16];
        change[byte_of_hole(from)] = (seeds as u8).wrapping_neg();
        let mut hole = from;
        let mut in_hand = seeds;
        while in_hand > 0 {
            hole = (hole + 1) % HOLE_COUNT;
            if hole != from || matches!(skip, Skip::None) {
                change[byte_of_hole(hole)] = change[byte_of_hole(hole)].wrapping_add(1);
                in_hand -= 1;
            }
        }
        Lap { change, last: byte_of_hole(hole) as u8 }
    }
}
