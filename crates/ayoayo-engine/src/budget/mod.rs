//! The time, nodes and memory that one request to the engine may use.
//!
//! A request has one [`Budget`]. Each of its steps works within a [`Share`], which is a view of the
//! budget with limits of its own. A share can be narrowed but never widened, and all shares count
//! their nodes in the same place, so the steps together cannot overspend. How large each step's
//! share is, [`policy`] alone decides.
//!
//! Several threads may draw nodes at once. So work first [reserves](Share::reserve) some, and
//! afterwards [settles](Share::settle) for those that it used. At all times
//! `spent <= reserved <= limit`.

pub(crate) mod policy;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::{Analysis, Host, Limits, Status};

/// The bytes that a request may hold, besides the engine's transposition table.
#[derive(Clone, Copy)]
pub(crate) struct Memory {
    /// For what the solver proves.
    pub solver_bytes: u64,
    /// For building a table, together with all the smaller tables.
    pub table_bytes: u64,
}

impl Memory {
    /// For a request with no tables, and so no solver.
    pub const NONE: Memory = Memory { solver_bytes: 0, table_bytes: 0 };
}

/// All that one request may use, and the count of what it has used.
pub(crate) struct Budget<'a> {
    host: &'a dyn Host,
    /// The node limit in these is for each thread.
    limits: Limits,
    threads: NonZeroUsize,
    memory: Memory,
    /// The nodes that are spent, and those set aside for work that is under way.
    nodes_reserved: AtomicU64,
    nodes_spent: AtomicU64,
}

impl<'a> Budget<'a> {
    pub fn new(
        limits: Limits,
        threads: NonZeroUsize,
        memory: Memory,
        host: &'a dyn Host,
    ) -> Budget<'a> {
        Budget {
            host,
            limits,
            threads,
            memory,
            nodes_reserved: AtomicU64::new(0),
            nodes_spent: AtomicU64::new(0),
        }
    }

    /// The share that is the whole budget.
    pub fn whole(&self) -> Share<'_> {
        let threads = self.threads.get() as u64;
        Share {
            budget: self,
            depth: self.limits.depth,
            nodes: self.limits.nodes.map(|nodes| nodes.saturating_mul(threads)),
            first_node: 0,
            deadline: self.limits.time,
            is_silent: false,
        }
    }
}

/// The part of a budget that one step may use.
///
/// It is also that step's [`Host`], so the solver and the tables keep to its deadline without
/// knowing of budgets.
#[derive(Clone, Copy)]
pub(crate) struct Share<'a> {
    budget: &'a Budget<'a>,
    depth: Option<u32>,
    /// How many nodes the share began with, for all threads together.
    nodes: Option<u64>,
    /// How many of the budget's nodes were gone when the share began.
    first_node: u64,
    /// When the share's time is up, on the host's clock.
    deadline: Option<Duration>,
    /// Whether the step's reports are kept from the host.
    is_silent: bool,
}

impl<'a> Share<'a> {
    pub fn depth(&self) -> Option<u32> {
        self.depth
    }

    pub fn threads(&self) -> NonZeroUsize {
        self.budget.threads
    }

    pub fn memory(&self) -> Memory {
        self.budget.memory
    }

    /// The nodes that the whole request has spent so far, in any share.
    pub fn nodes_spent(&self) -> u64 {
        self.budget.nodes_spent.load(Relaxed)
    }

    /// Whether the host has asked for a stop, which ends every share and not only this one.
    pub fn is_cancelled(&self) -> bool {
        self.budget.host.stop_requested()
    }

    /// Sets aside so many nodes, or as many as are left, and returns how many.
    pub fn reserve(&self, wanted: u64) -> u64 {
        let granted = |reserved: u64| wanted.min(self.last_node().saturating_sub(reserved));
        let counter = &self.budget.nodes_reserved;
        let before = counter.update(Relaxed, Relaxed, |reserved| reserved + granted(reserved));
        granted(before)
    }

    /// Ends a reservation: counts the nodes that were spent, and gives back the rest.
    pub fn settle(&self, reserved: u64, spent: u64) {
        debug_assert!(spent <= reserved, "{spent} nodes were spent of {reserved} reserved");
        self.budget.nodes_spent.fetch_add(spent, Relaxed);
        self.budget.nodes_reserved.fetch_sub(reserved.saturating_sub(spent), Relaxed);
    }

    // The rest is private, so that only `policy` can divide a budget.

    fn last_node(&self) -> u64 {
        self.nodes.map_or(u64::MAX, |nodes| self.first_node.saturating_add(nodes))
    }

    /// The nodes that this share can still reserve: close to `u64::MAX` if it has no node limit.
    fn nodes_left(&self) -> u64 {
        self.last_node().saturating_sub(self.budget.nodes_reserved.load(Relaxed))
    }

    /// Whether nodes or time bound the work, which a depth alone does not.
    fn bounds_work(&self) -> bool {
        self.nodes.is_some() || self.deadline.is_some()
    }

    /// This share, but for at most so many more nodes.
    fn with_nodes(self, nodes: u64) -> Share<'a> {
        let first_node = self.budget.nodes_reserved.load(Relaxed);
        Share { nodes: Some(nodes.min(self.nodes_left())), first_node, ..self }
    }

    /// This share, but with its deadline, if it has one, brought forward.
    fn with_deadline(self, earlier: impl FnOnce(Duration) -> Duration) -> Share<'a> {
        let deadline = self.deadline.map(earlier);
        debug_assert!(deadline <= self.deadline, "a share cannot be widened");
        Share { deadline, ..self }
    }

    fn silent(self) -> Share<'a> {
        Share { is_silent: true, ..self }
    }
}

impl Host for Share<'_> {
    fn elapsed(&self) -> Duration {
        self.budget.host.elapsed()
    }

    fn stop_requested(&self) -> bool {
        self.is_cancelled() || self.deadline.is_some_and(|deadline| self.elapsed() >= deadline)
    }

    fn progress(&self, analysis: &Analysis) {
        if !self.is_silent {
            self.budget.host.progress(analysis);
        }
    }

    fn status(&self, status: Status<'_>) {
        if !self.is_silent {
            self.budget.host.status(status);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::NeverStops;

    const ONE_THREAD: NonZeroUsize = NonZeroUsize::MIN;

    struct ClockAt(Duration);

    impl Host for ClockAt {
        fn elapsed(&self) -> Duration {
            self.0
        }
    }

    #[test]
    fn threads_pool_their_nodes_and_give_back_what_they_do_not_spend() {
        let budget = Budget::new(
            Limits::nodes(50),
            NonZeroUsize::new(2).unwrap(),
            Memory::NONE,
            &NeverStops,
        );
        let whole = budget.whole();
        assert_eq!(whole.reserve(70), 70);
        assert_eq!(whole.reserve(70), 30);
        whole.settle(70, 10);
        assert_eq!(whole.nodes_spent(), 10);
        assert_eq!(whole.reserve(u64::MAX), 60);
    }

    #[test]
    fn a_share_draws_on_the_whole_and_cannot_outgrow_it() {
        let budget = Budget::new(Limits::nodes(100), ONE_THREAD, Memory::NONE, &NeverStops);
        let whole = budget.whole();
        assert_eq!(whole.with_nodes(30).reserve(u64::MAX), 30);
        assert_eq!(whole.with_nodes(30).reserve(u64::MAX), 30);
        assert_eq!(whole.with_nodes(1_000).reserve(u64::MAX), 40);
    }

    #[test]
    fn a_share_stops_at_its_own_deadline() {
        let clock = ClockAt(Duration::from_secs(6));
        let budget =
            Budget::new(Limits::time(Duration::from_secs(10)), ONE_THREAD, Memory::NONE, &clock);
        let first_half = budget.whole().with_deadline(|deadline| deadline / 2);
        assert!(first_half.stop_requested());
        assert!(!first_half.is_cancelled());
        assert!(!budget.whole().stop_requested());
    }
}
