//! Counts a thread's nodes against the budget, and notices when it must stop.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::Host;
use crate::budget::Share;
use crate::tables::DamagedTable;

/// A thread reserves this many nodes at a time, and looks at the clock between batches. They are
/// few enough for a slow phone to stop within a millisecond.
const BATCH_NODES: u64 = 512;

/// The search was cut short, and the score that it was working on is void.
pub(super) struct Stopped;

/// How one thread of a search stops the others.
#[derive(Default)]
pub(super) struct StopSignal {
    is_raised: AtomicBool,
    damaged_table: OnceLock<DamagedTable>,
}

impl StopSignal {
    pub fn raise(&self) {
        self.is_raised.store(true, Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.is_raised.load(Relaxed)
    }

    /// The damaged table that ended the search, if one did.
    pub fn damaged_table(&self) -> Option<DamagedTable> {
        self.damaged_table.get().copied()
    }
}

/// One thread's count of nodes.
pub(super) struct Meter<'a> {
    share: Share<'a>,
    signal: &'a StopSignal,
    /// The most that this thread may spend, even if the share has more.
    most_nodes: u64,
    /// What it spent before the current batch.
    settled_nodes: u64,
    batch_size: u64,
    left_in_batch: u64,
}

impl<'a> Meter<'a> {
    pub fn new(share: Share<'a>, signal: &'a StopSignal, most_nodes: u64) -> Meter<'a> {
        Meter { share, signal, most_nodes, settled_nodes: 0, batch_size: 0, left_in_batch: 0 }
    }

    pub fn share(&self) -> Share<'a> {
        self.share
    }

    /// The nodes that this thread has spent.
    pub fn nodes(&self) -> u64 {
        self.settled_nodes + self.batch_size - self.left_in_batch
    }

    #[inline]
    pub fn count_node(&mut self) -> Result<(), Stopped> {
        if self.left_in_batch == 0 {
            self.start_batch()?;
        }
        self.left_in_batch -= 1;
        Ok(())
    }

    /// Brings the budget up to date, and gives back the rest of the batch for others to use.
    pub fn end_batch(&mut self) {
        let spent = self.batch_size - self.left_in_batch;
        self.share.settle(self.batch_size, spent);
        self.settled_nodes += spent;
        self.batch_size = 0;
        self.left_in_batch = 0;
    }

    #[cold]
    fn start_batch(&mut self) -> Result<(), Stopped> {
        self.end_batch();
        if self.signal.is_raised() || self.share.stop_requested() {
            return Err(Stopped);
        }
        let wanted = BATCH_NODES.min(self.most_nodes - self.settled_nodes);
        self.batch_size = self.share.reserve(wanted);
        self.left_in_batch = self.batch_size;
        if self.batch_size == 0 { Err(Stopped) } else { Ok(()) }
    }

    /// Ends the search on every thread, because a table cannot be read.
    #[cold]
    pub fn abort(&self, damaged: DamagedTable) -> Stopped {
        self.signal.damaged_table.get_or_init(|| damaged);
        self.signal.raise();
        Stopped
    }
}
