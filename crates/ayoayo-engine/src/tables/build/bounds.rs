//! What is known so far of a board's gain, or of a move's worth.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use crate::memory::Zeroable;

/// Beyond every gain, since no board has so many seeds.
const INFINITY: i8 = i8::MAX;

/// The least and the most that a gain can be, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub low: i8,
    pub high: i8,
}

impl Bounds {
    pub const UNKNOWN: Bounds = Bounds { low: -INFINITY, high: INFINITY };
    /// The worth of a move that cannot be made. Any real move is better.
    pub const NO_MOVE: Bounds = Bounds::exactly(-INFINITY);

    #[inline(always)]
    pub const fn exactly(gain: i8) -> Bounds {
        Bounds { low: gain, high: gain }
    }

    /// The same knowledge, from the opponent's side: the worth of a quiet move to this board.
    #[inline(always)]
    pub fn negated(self) -> Bounds {
        Bounds { low: -self.high, high: -self.low }
    }

    /// The worth of a choice between two moves.
    #[inline(always)]
    pub fn best_of(self, other: Bounds) -> Bounds {
        Bounds { low: self.low.max(other.low), high: self.high.max(other.high) }
    }

    /// What a board's mover is already sure of, as if it were the worth of a move. It stands in for
    /// all the board's closed moves, since none of them can be worth more.
    #[inline(always)]
    pub fn secured(self) -> Bounds {
        Bounds::exactly(self.low)
    }

    /// Whether a move of this worth stays open: it may yet give more than its board has secured.
    #[inline(always)]
    pub fn may_improve(self, board: Bounds) -> bool {
        self.high > board.low
    }

    /// The provisional gain: the number nearest 0 within the bounds. What neither side can force
    /// is left to endless play, which gains 0.
    #[inline(always)]
    pub fn gain(self) -> i8 {
        self.low.max(0).min(self.high)
    }

    #[inline(always)]
    fn to_bits(self) -> u16 {
        u16::from_le_bytes([self.low as u8, self.high as u8])
    }

    #[inline(always)]
    fn from_bits(bits: u16) -> Bounds {
        let [low, high] = bits.to_le_bytes();
        Bounds { low: low as i8, high: high as i8 }
    }
}

/// A board's bounds, which one thread writes and any may read.
///
/// They are stored XORed with [`Bounds::UNKNOWN`], so that fresh zeroed memory means just that.
#[derive(Default)]
#[repr(transparent)]
pub(super) struct AtomicBounds(AtomicU16);

// SAFETY: it is laid out as an `AtomicU16`, which is `Zeroable`.
unsafe impl Zeroable for AtomicBounds {}

impl AtomicBounds {
    #[inline(always)]
    pub fn load(&self) -> Bounds {
        Bounds::from_bits(self.0.load(Relaxed) ^ Bounds::UNKNOWN.to_bits())
    }

    #[inline(always)]
    pub fn store(&self, bounds: Bounds) {
        debug_assert!(bounds.low <= bounds.high, "{bounds:?} leave no room for a gain");
        debug_assert!(
            self.load().low <= bounds.low && bounds.high <= self.load().high,
            "bounds only ever tighten"
        );
        self.0.store(bounds.to_bits() ^ Bounds::UNKNOWN.to_bits(), Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::memory::ZeroedArray;

    #[test]
    fn fresh_memory_holds_unknown_bounds() {
        let bounds = ZeroedArray::<AtomicBounds>::new(1).unwrap();
        assert_eq!(bounds[0].load(), Bounds::UNKNOWN);
    }

    /// The proof that the gains are exact relies on this.
    #[test]
    fn the_gain_of_a_choice_is_the_greater_gain_and_negation_negates_it() {
        let ends = [-INFINITY, -2, -1, 0, 1, 2, INFINITY];
        let pairs = ends.into_iter().flat_map(|low| ends.map(|high| Bounds { low, high }));
        let all: Vec<Bounds> = pairs.filter(|bounds| bounds.low <= bounds.high).collect();
        for &first in &all {
            assert_eq!(first.negated().gain(), -first.gain());
            for &second in &all {
                assert_eq!(first.best_of(second).gain(), first.gain().max(second.gain()));
            }
        }
    }
}
