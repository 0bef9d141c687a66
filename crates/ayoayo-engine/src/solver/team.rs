//! What the threads that work on one question share.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use ayoayo::fast::Sower;

use super::Solver;
use super::known::Known;
use super::order::Order;
use super::workspace::Workspace;
use crate::Host;
use crate::tables::{Damaged, Tables};

/// Why a thread gave up its question. What it had proved by then still holds.
#[derive(Clone, Copy, Debug)]
pub(super) enum Halt {
    /// The host asked to stop.
    Stopped,
    /// Another thread has the answer, or the nodes that were allowed are spent.
    Paused,
    /// A race or a check has outgrown the workspace.
    OutOfMemory,
    Damaged(Damaged),
}

impl From<Damaged> for Halt {
    fn from(damaged: Damaged) -> Halt {
        Halt::Damaged(damaged)
    }
}

const CLAIMS: usize = 1 << 10;
const NODES_BETWEEN_REPORTS: u64 = 256;

pub(super) struct Team<'a> {
    pub sower: Sower,
    pub tables: &'a Tables,
    pub known: &'a Known,
    pub order: &'a Order,
    pub host: &'a dyn Host,
    pub workspace: Workspace,
    pub nodes: AtomicU64,
    pub most_nodes: u64,
    pub finished: AtomicBool,
    /// The ranks of boards that some thread is solving. It is empty for a team of one.
    claims: Box<[AtomicU64]>,
}

impl<'a> Team<'a> {
    pub fn new(solver: &'a Solver, host: &'a dyn Host, size: usize) -> Team<'a> {
        let claims = if size > 1 { CLAIMS } else { 0 };
        let Solver { known, order, .. } = solver;
        let tables = solver.quickest_tables();
        Team {
            sower: Sower::new(tables.rules()),
            tables,
            known,
            order,
            host,
            workspace: Workspace::new(solver.workspace_bytes()),
            nodes: AtomicU64::new(0),
            most_nodes: u64::MAX,
            finished: AtomicBool::new(false),
            claims: (0..claims).map(|_| AtomicU64::new(0)).collect(),
        }
    }

    /// Counts a thread's latest nodes. Returns how many it may search before it reports again.
    #[cold]
    pub fn report(&self, nodes: u64) -> Result<u64, Halt> {
        let total = self.nodes.fetch_add(nodes, Relaxed) + nodes;
        self.go_on()?;
        match self.most_nodes.saturating_sub(total) {
            0 => Err(Halt::Paused),
            left => Ok(left.min(NODES_BETWEEN_REPORTS)),
        }
    }

    /// Fails if the host has asked to stop, or another thread has the answer.
    pub fn go_on(&self) -> Result<(), Halt> {
        if self.host.stop_requested() {
            Err(Halt::Stopped)
        } else if self.finished.load(Relaxed) {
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
