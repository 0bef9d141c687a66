//! Counts a thread's work, and notices when it must stop.

use std::num::NonZeroUsize;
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
    /// The nodes that no thread has taken yet.
    nodes_left: AtomicU64,
    nodes_spent: AtomicU64,
    damage: OnceLock<Damaged>,
}

impl<'a> Allowance<'a> {
    pub fn new(limits: Limits, host: &'a dyn Host) -> Allowance<'a> {
        Allowance {
            limits,
            host,
            finished: AtomicBool::new(false),
            nodes_left: AtomicU64::new(limits.nodes.unwrap_or(u64::MAX)),
            nodes_spent: AtomicU64::new(0),
            damage: OnceLock::new(),
        }
    }

    /// The table that ended the search, if one did.
    pub fn damage(&self) -> Option<Damaged> {
        self.damage.get().copied()
    }

    /// Stops every thread.
    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    /// Takes so many nodes, or as many as are left.
    fn take(&self, nodes: u64) -> u64 {
        let taking = |left: u64| Some(left.saturating_sub(nodes));
        let (Ok(left) | Err(left)) = self.nodes_left.fetch_update(Relaxed, Relaxed, taking);
        left.min(nodes)
    }

    fn is_over(&self) -> bool {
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
    /// It has taken nodes from the allowance up to this count.
    next_check: u64,
    /// It takes no more nodes than this.
    most_nodes: u64,
}

impl<'a> Budget<'a> {
    pub fn new(allowance: &'a Allowance<'a>) -> Budget<'a> {
        Budget { allowance, nodes: 0, reported: 0, next_check: 0, most_nodes: u64::MAX }
    }

    /// A helper keeps to an even share. Otherwise it could spend the nodes of the leading thread,
    /// which gives the answer, while that waits for a core.
    pub fn for_helper(allowance: &'a Allowance<'a>, threads: NonZeroUsize) -> Budget<'a> {
        let share = allowance.limits.nodes.unwrap_or(u64::MAX) / threads.get() as u64;
        Budget { most_nodes: share, ..Budget::new(allowance) }
    }

    /// The nodes of all threads.
    pub fn total_nodes(&self) -> u64 {
        self.allowance.nodes_spent.load(Relaxed) + self.nodes - self.reported
    }

    /// The nodes of this thread.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The nodes that this thread could still take.
    pub fn nodes_left(&self) -> u64 {
        self.allowance.nodes_left.load(Relaxed).saturating_add(self.next_check - self.nodes)
    }

    /// Lends up to so many nodes to work outside the search, which returns how many it spent.
    pub fn lend<E>(
        &mut self,
        nodes: u64,
        work: impl FnOnce(u64) -> Result<u64, E>,
    ) -> Result<(), E> {
        self.allowance.nodes_left.fetch_add(self.next_check - self.nodes, Relaxed);
        self.next_check = self.nodes;
        let lent = self.allowance.take(nodes);
        let spent = work(lent)?;
        debug_assert!(spent <= lent);
        self.allowance.nodes_left.fetch_add(lent.saturating_sub(spent), Relaxed);
        self.nodes += spent;
        self.next_check = self.nodes;
        Ok(())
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
        self.allowance.nodes_spent.fetch_add(self.nodes - self.reported, Relaxed);
        self.reported = self.nodes;
        if self.allowance.is_over() {
            return Err(Stopped);
        }
        let wanted = NODES_BETWEEN_CHECKS.min(self.most_nodes - self.nodes);
        self.next_check = self.nodes + self.allowance.take(wanted);
        if self.next_check == self.nodes { Err(Stopped) } else { Ok(()) }
    }
}
