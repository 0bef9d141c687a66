//! What the threads that work on one question share.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use ayoayo::fast::Sower;

use super::Solver;
use super::known::Known;
use super::order::Order;
use crate::Host;
use crate::tables::{Damaged, Tables};

/// Why a thread gave up its question. What it had proved by then still holds.
#[derive(Clone, Copy, Debug)]
pub(super) enum Halt {
    /// The host asked to stop.
    Stopped,
    /// Another thread has the answer, or the nodes that were allowed are spent.
    Paused,
    /// A race has outgrown its limit.
    Tangled,
    Damaged(Damaged),
}

impl From<Damaged> for Halt {
    fn from(damaged: Damaged) -> Halt {
        Halt::Damaged(damaged)
    }
}

const CLAIMS: usize = 1 << 10;

pub(super) struct Team<'a> {
    pub sower: Sower,
    pub tables: &'a Tables,
    pub known: &'a Known,
    pub order: &'a Order,
    pub host: &'a dyn Host,
    pub nodes: AtomicU64,
    pub most_nodes: u64,
    pub finished: AtomicBool,
    /// The ranks of boards that some thread is solving. It is empty for a team of one.
    claims: Box<[AtomicU64]>,
}

impl<'a> Team<'a> {
    pub fn new(solver: &'a Solver, host: &'a dyn Host, size: usize) -> Team<'a> {
        let claims = if size > 1 { CLAIMS } else { 0 };
        let Solver { tables, known, order, .. } = solver;
        Team {
            sower: Sower::new(tables.rules()),
            tables,
            known,
            order,
            host,
            nodes: AtomicU64::new(0),
            most_nodes: u64::MAX,
            finished: AtomicBool::new(false),
            claims: (0..claims).map(|_| AtomicU64::new(0)).collect(),
        }
    }

    /// Counts a thread's latest nodes, and says whether it must give up.
    #[cold]
    pub fn report(&self, nodes: u64) -> Result<(), Halt> {
        let total = self.nodes.fetch_add(nodes, Relaxed) + nodes;
        if self.host.stop_requested() {
            Err(Halt::Stopped)
        } else if total >= self.most_nodes || self.finished.load(Relaxed) {
            Err(Halt::Paused)
        } else {
            Ok(())
        }
    }

    /// Where to announce work on a board, so that other threads try its siblings first.
    #[inline]
    pub fn claim(&self, rank: u64) -> Option<&AtomicU64> {
        self.claims.get(rank as usize % CLAIMS)
    }
}
