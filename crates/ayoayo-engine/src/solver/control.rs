//! When the threads that work on a question must give it up, and how they count their nodes.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::Host;
use crate::tables::DamagedTable;

/// A thread counts up to this many nodes by itself, so that threads seldom contend for the total.
const NODES_BETWEEN_REPORTS: u64 = 256;

/// Why a thread gave up its question. What it had proved by then still holds.
#[derive(Clone, Copy, Debug)]
pub(super) enum Halt {
    /// The host asked to stop.
    Stopped,
    /// The node limit is reached, or another thread has finished. The question may be asked again.
    Paused,
    /// The [working memory](super::working_memory) is used up, or the search tables are far too small.
    OutOfMemory,
    /// An endgame table failed its checksum.
    DamagedTable(DamagedTable),
}

impl From<DamagedTable> for Halt {
    fn from(damaged: DamagedTable) -> Halt {
        Halt::DamagedTable(damaged)
    }
}

/// The reasons to halt that all the threads share.
pub(super) struct Control<'a> {
    host: &'a dyn Host,
    nodes: AtomicU64,
    node_limit: u64,
    is_finished: AtomicBool,
}

impl<'a> Control<'a> {
    pub fn new(host: &'a dyn Host, node_limit: u64) -> Control<'a> {
        Control { host, nodes: AtomicU64::new(0), node_limit, is_finished: AtomicBool::new(false) }
    }

    /// The nodes of all threads. It is exact once their counters have been dropped.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Tells the other threads that their work is not needed any more.
    pub fn finish(&self) {
        self.is_finished.store(true, Relaxed);
    }
}

/// One thread's count of nodes, which it adds to the total in batches.
pub(super) struct NodeCounter<'a> {
    control: &'a Control<'a>,
    reported: u64,
    unreported: u64,
    /// How many nodes it may count before it reports again.
    batch: u64,
}

impl<'a> NodeCounter<'a> {
    pub fn new(control: &'a Control<'a>) -> NodeCounter<'a> {
        NodeCounter { control, reported: 0, unreported: 0, batch: 0 }
    }

    /// Counts a board whose moves are about to be played, unless the thread must halt.
    #[inline(always)]
    pub fn count(&mut self) -> Result<(), Halt> {
        if self.unreported >= self.batch {
            self.start_batch()?;
        }
        self.unreported += 1;
        Ok(())
    }

    /// The nodes that it has counted in all.
    pub fn counted(&self) -> u64 {
        self.reported + self.unreported
    }

    /// Fails if the host has asked to stop, or another thread has finished.
    pub fn poll(&self) -> Result<(), Halt> {
        if self.control.host.stop_requested() {
            return Err(Halt::Stopped);
        }
        if self.control.is_finished.load(Relaxed) {
            return Err(Halt::Paused);
        }
        Ok(())
    }

    #[cold]
    fn start_batch(&mut self) -> Result<(), Halt> {
        let total = self.report();
        self.poll()?;
        let nodes_left = self.control.node_limit.saturating_sub(total);
        if nodes_left == 0 {
            return Err(Halt::Paused);
        }
        self.batch = nodes_left.min(NODES_BETWEEN_REPORTS);
        Ok(())
    }

    /// Adds the batch to the total, and returns that.
    fn report(&mut self) -> u64 {
        let nodes = std::mem::take(&mut self.unreported);
        self.reported += nodes;
        self.control.nodes.fetch_add(nodes, Relaxed) + nodes
    }
}

impl Drop for NodeCounter<'_> {
    fn drop(&mut self) {
        self.report();
    }
}
