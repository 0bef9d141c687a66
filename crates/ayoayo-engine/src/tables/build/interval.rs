//! What is known so far of a board's gain, or of a move's.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use crate::memory::Zeroable;

/// Beyond every gain, since no board has so many seeds.
const INFINITY: i8 = i8::MAX;

/// The least and the most that a gain can be, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct GainInterval {
    pub lower: i8,
    pub upper: i8,
}

impl GainInterval {
    pub const UNKNOWN: GainInterval = GainInterval { lower: -INFINITY, upper: INFINITY };
    /// The gain of a move that cannot be made. Any real move is better.
    pub const NO_MOVE: GainInterval = GainInterval::exactly(-INFINITY);

    #[inline(always)]
    pub const fn exactly(gain: i8) -> GainInterval {
        GainInterval { lower: gain, upper: gain }
    }

    /// The same knowledge, from the opponent's side: the gain of a quiet move to this board.
    #[inline(always)]
    pub fn negated(self) -> GainInterval {
        GainInterval { lower: -self.upper, upper: -self.lower }
    }

    /// The gain of a choice between two moves.
    #[inline(always)]
    pub fn best_of(self, other: GainInterval) -> GainInterval {
        GainInterval { lower: self.lower.max(other.lower), upper: self.upper.max(other.upper) }
    }

    /// What a board's mover is already sure of, as if it were the gain of a move. It stands in for
    /// all the board's closed moves, since none of them can gain more.
    #[inline(always)]
    pub fn secured(self) -> GainInterval {
        GainInterval::exactly(self.lower)
    }

    /// Whether a move with these bounds stays open: it may yet give more than its board has secured.
    #[inline(always)]
    pub fn may_improve(self, board: GainInterval) -> bool {
        self.upper > board.lower
    }

    /// The provisional gain: the number nearest 0 within the bounds. What neither side can force
    /// is left to endless play, which gains 0.
    #[inline(always)]
    pub fn gain(self) -> i8 {
        self.lower.max(0).min(self.upper)
    }

    #[inline(always)]
    pub fn pack(self) -> PackedInterval {
        PackedInterval(self.to_bits() ^ GainInterval::UNKNOWN.to_bits())
    }

    #[inline(always)]
    fn to_bits(self) -> u16 {
        u16::from(self.lower as u8) | u16::from(self.upper as u8) << 8
    }
}

/// A [`GainInterval`] as it is stored: XORed with [`GainInterval::UNKNOWN`], so that fresh zeroed
/// memory means just that.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct PackedInterval(u16);

impl PackedInterval {
    #[inline(always)]
    pub fn unpack(self) -> GainInterval {
        let bits = self.0 ^ GainInterval::UNKNOWN.to_bits();
        GainInterval { lower: bits as i8, upper: (bits >> 8) as i8 }
    }
}

/// A board's bounds, which one thread writes and any may read.
#[derive(Default)]
#[repr(transparent)]
pub(super) struct AtomicInterval(AtomicU16);

// SAFETY: it is laid out as an `AtomicU16`, which is `Zeroable`.
unsafe impl Zeroable for AtomicInterval {}

impl AtomicInterval {
    #[inline(always)]
    pub fn load(&self) -> PackedInterval {
        PackedInterval(self.0.load(Relaxed))
    }

    /// Unlike a load, this lets a loop vectorise.
    #[inline(always)]
    pub fn get_unshared(&mut self) -> GainInterval {
        PackedInterval(*self.0.get_mut()).unpack()
    }

    #[inline(always)]
    pub fn store(&self, packed: PackedInterval) {
        if cfg!(debug_assertions) {
            let old = self.load().unpack();
            let new = packed.unpack();
            assert!(new.lower <= new.upper, "{new:?} leave no room for a gain");
            assert!(old.lower <= new.lower && new.upper <= old.upper, "bounds only ever tighten");
        }
        self.0.store(packed.0, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::memory::ZeroedArray;

    #[test]
    fn fresh_memory_holds_unknown_bounds() {
        let bounds = ZeroedArray::<AtomicInterval>::new(1).unwrap();
        assert_eq!(bounds[0].load().unpack(), GainInterval::UNKNOWN);
    }

    /// The proof that the gains are exact relies on this.
    #[test]
    fn the_gain_of_a_choice_is_the_greater_gain_and_negation_negates_it() {
        let ends = [-INFINITY, -2, -1, 0, 1, 2, INFINITY];
        let pairs =
            ends.into_iter().flat_map(|lower| ends.map(|upper| GainInterval { lower, upper }));
        let all: Vec<GainInterval> = pairs.filter(|bounds| bounds.lower <= bounds.upper).collect();
        for &first in &all {
            assert_eq!(first.negated().gain(), -first.gain());
            for &second in &all {
                assert_eq!(first.best_of(second).gain(), first.gain().max(second.gain()));
            }
        }
    }
}
