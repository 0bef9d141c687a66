//! The state that sowing and capturing share.

use crate::rules::parts::Parts;
use crate::{Event, Hole, Setup, Side};

/// A move that is being played, with an observer who hears of each step.
pub(super) struct MoveInProgress<'a, Observer> {
    pub parts: &'a Parts,
    pub setup: &'a mut Setup,
    pub mover: Side,
    pub observer: Observer,
}

impl<Observer: FnMut(Event)> MoveInProgress<'_, Observer> {
    #[inline(always)]
    pub fn report(&mut self, event: Event) {
        (self.observer)(event);
    }

    #[inline(always)]
    pub fn seeds(&self, hole: Hole) -> u8 {
        self.setup.holes[hole.index()]
    }

    #[inline(always)]
    pub fn is_uur(&self, hole: Hole) -> bool {
        self.setup.uurs[hole.index()].is_some()
    }

    /// Empties a hole, and gives how many seeds it held.
    #[inline(always)]
    pub fn empty(&mut self, hole: Hole) -> u8 {
        std::mem::take(&mut self.setup.holes[hole.index()])
    }
}
