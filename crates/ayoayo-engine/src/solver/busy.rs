//! Spreads threads over the tree, as simplified ABDADA does.
//!
//! Every thread searches the same question. Each marks the boards that it is searching, and the
//! others prefer their siblings: alpha-beta defers a marked board, and proof-number search takes it
//! to be dearer. When they come back to it, its result is usually in the transposition table. A lost
//! or stale mark only wastes work.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Far more than the threads' paths have boards, so that marks seldom overwrite each other.
const SLOTS: usize = 1 << 10;
/// The rank of the empty board, which is never searched.
const VACANT: u64 = 0;

/// The ranks of the boards that some thread is searching.
pub(super) struct BusyBoards {
    slots: Vec<AtomicU64>,
}

/// It has no slots, so it ignores marks and finds no board busy.
pub(super) static NEVER_BUSY: BusyBoards = BusyBoards { slots: Vec::new() };

impl BusyBoards {
    pub fn new(threads: NonZeroUsize) -> BusyBoards {
        let slots = if threads.get() > 1 { SLOTS } else { 0 };
        BusyBoards { slots: (0..slots).map(|_| AtomicU64::new(VACANT)).collect() }
    }

    #[inline]
    pub fn contains(&self, rank: u64) -> bool {
        self.slot(rank).is_some_and(|slot| slot.load(Relaxed) == rank)
    }

    #[inline]
    pub fn mark(&self, rank: u64) {
        if let Some(slot) = self.slot(rank) {
            slot.store(rank, Relaxed);
        }
    }

    #[inline]
    pub fn unmark(&self, rank: u64) {
        if let Some(slot) = self.slot(rank) {
            slot.store(VACANT, Relaxed);
        }
    }

    #[inline]
    fn slot(&self, rank: u64) -> Option<&AtomicU64> {
        self.slots.get(rank as usize % SLOTS)
    }
}
