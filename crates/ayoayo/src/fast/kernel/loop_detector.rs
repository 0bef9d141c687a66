//! Finds endless relays early, by Brent's cycle detection.
//!
//! The cursor and the holes are saved whenever the count of laps is a power of two. Once that power
//! exceeds both the length of a loop and the laps before it, the relay returns to what was saved.

use crate::FIRST_LOOP_CHECK;

/// Matches no hole, so that nothing matches before the first save.
const NOWHERE: usize = usize::MAX;

pub(super) struct LoopDetector<Holes> {
    saved_cursor: usize,
    saved_holes: Holes,
}

impl<Holes: Default + PartialEq> LoopDetector<Holes> {
    #[inline(always)]
    pub fn new() -> Self {
        LoopDetector { saved_cursor: NOWHERE, saved_holes: Holes::default() }
    }

    /// Call this after each lap. The holes take some work to find, so they are seldom asked for.
    #[inline(always)]
    pub fn has_looped(&mut self, laps: u32, cursor: usize, holes: impl Fn() -> Holes) -> bool {
        if laps < FIRST_LOOP_CHECK {
            return false;
        }
        std::hint::cold_path();
        if cursor == self.saved_cursor && holes() == self.saved_holes {
            return true;
        }
        if laps.is_power_of_two() {
            self.saved_cursor = cursor;
            self.saved_holes = holes();
        }
        false
    }
}
