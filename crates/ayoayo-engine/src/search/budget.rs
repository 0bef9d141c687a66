//! Counts a thread's work, and notices when it must stop.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::tables::Damaged;
use crate::{Host, Limits};

/// Few enough for a slow phone to stop within a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 512;

/// The search was cut short, and what it was working on is void.
pub(crate) struct Stopped;

/// What all the threads of a search share.
pub(crate) struct Allowance<'a> {
    pub limits: Limits,
    pub host: &'a dyn Host,
    finished: AtomicBool,
    nodes: AtomicU64,
    damage: OnceLock<Damaged>,
}

impl<'a> Allowance<'a> {
    pub fn new(limits: Limits, host: &'a dyn Host) -> Allowance<'a> {
        let (finished, nodes, damage) = Default::default();
        Allowance { limits, host, finished, nodes, damage }
    }

    /// The table that ended the search, if one did.
    pub fn damage(&self) -> Option<Damaged> {
        self.damage.get().copied()
    }

    /// Stops every thread.
    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    pub fn is_spent(&self) -> bool {
        self.finished.load(Relaxed)
            || self.host.stop_requested()
            || self.limits.time.is_some_and(|time| self.host.elapsed() >= time)
    }
}

/// One thread's share.
pub(crate) struct Budget<'a> {
    allowance: &'a Allowance<'a>,
    nodes: u64,
    /// How many of them the allowance has been told of.
    reported: u64,
    next_check: u64,
}

impl<'a> Budget<'a> {
    pub fn new(allowance: &'a Allowance<'a>) -> Budget<'a> {
        Budget { allowance, nodes: 0, reported: 0, next_check: 0 }
    }

    /// The nodes of all threads.
    pub fn total_nodes(&self) -> u64 {
        self.allowance.nodes.load(Relaxed) + self.nodes - self.reported
    }

    /// The nodes of this thread.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn nodes_left(&self) -> u64 {
        self.allowance.limits.nodes.map_or(u64::MAX, |most| most.saturating_sub(self.nodes))
    }

    /// Counts work that was done outside the search.
    pub fn charge(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    /// Ends the search on every thread.
    #[cold]
    pub fn fail(&self, damaged: Damaged) -> Stopped {
        self.allowance.damage.get_or_init(|| damaged);
        self.allowance.finish();
        Stopped
    }

    #[inline]
    pub fn spend(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_check {
            self.check()?;
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stopped> {
        self.allowance.nodes.fetch_add(self.nodes - self.reported, Relaxed);
        self.reported = self.nodes;
        let most = self.allowance.limits.nodes.unwrap_or(u64::MAX);
        if self.nodes >= most || self.allowance.is_spent() {
            return Err(Stopped);
        }
        self.next_check = most.min(self.nodes + NODES_BETWEEN_CHECKS);
        Ok(())
    }
}
