//! When a solver takes more memory, and for what.
//!
//! The bounds that it proves may take half of its memory. Tables may take half while one is being
//! built, and a quarter between builds. Races have whatever those two do not hold.

use ayoayo::Variant;

use super::known::Known;
use super::{SolveError, Solver};
use crate::Host;
use crate::tables::{TableError, Tables};

pub(super) const FIRST_BOUNDS_BYTES: u64 = 1 << 20;
/// With less in all, not even small endings could be solved. The extra goes to races.
const LEAST_TOTAL: u64 = 9 << 20;
/// An engine's solver has at least this much for races, however small its hash is.
const LEAST_ENGINE_WORKSPACE: u64 = 64 << 20;

/// How a solver's memory is shared out, in bytes.
#[derive(Clone, Copy)]
pub(super) struct MemoryPlan {
    total: u64,
    bounds: u64,
    building: u64,
    pub table_cache: u64,
    least_workspace: u64,
}

impl MemoryPlan {
    pub fn within(total: u64) -> MemoryPlan {
        MemoryPlan {
            total: total.max(LEAST_TOTAL),
            bounds: Known::fitting_bytes(total / 2),
            building: total / 2,
            table_cache: total / 4,
            least_workspace: total.max(LEAST_TOTAL) / 4,
        }
    }

    /// For an engine's solver, which builds no tables.
    pub fn beside_search(hash_bytes: u64) -> MemoryPlan {
        let workspace = hash_bytes.max(LEAST_ENGINE_WORKSPACE);
        MemoryPlan {
            total: hash_bytes + workspace,
            bounds: Known::fitting_bytes(hash_bytes),
            building: 0,
            table_cache: 0,
            least_workspace: workspace,
        }
    }
}

impl Solver {
    /// The bytes that races and checks may take now.
    pub(super) fn workspace_bytes(&self) -> u64 {
        let held = self.known.bytes() + self.tables.memory();
        self.plan.total.saturating_sub(held).max(self.plan.least_workspace)
    }

    /// The node count at which more room or a larger table is due.
    pub(super) fn next_pause(&self, seeds: u8) -> u64 {
        self.nodes_for_more_room().min(self.nodes_for_next_table(seeds))
    }

    /// Takes whatever is due, for a position with this many seeds.
    pub(super) fn grow(&mut self, seeds: u8, host: &dyn Host) -> Result<(), SolveError> {
        if self.nodes >= self.nodes_for_more_room() {
            self.make_more_room(host);
        }
        while self.nodes >= self.nodes_for_next_table(seeds) {
            self.build(host)?;
        }
        Ok(())
    }

    pub(super) fn may_build(&self, seeds: u8) -> bool {
        let next = self.tables.seeds() + 1;
        next <= seeds.min(self.most_table_seeds)
            && self.tables.memory_for(next) <= self.plan.building
    }

    /// Builds the next table. If the system has no memory for it, the solver does without.
    pub(super) fn build(&mut self, host: &dyn Host) -> Result<(), SolveError> {
        // A build reads the files into memory.
        self.mapped_tables = None;
        match self.tables.build_next(self.plan.building, self.threads, host) {
            Ok(()) => Ok(()),
            Err(TableError::Memory(_)) => {
                self.plan.building = 0;
                Ok(())
            }
            Err(TableError::Stopped) => Err(SolveError::Stopped),
            Err(error) => Err(error.into()),
        }
    }

    fn nodes_for_more_room(&self) -> u64 {
        let bytes = self.known.bytes();
        if bytes < self.plan.bounds { bytes / 16 } else { u64::MAX }
    }

    /// A table is built once the search has taken about as long as building it would. Kalah can
    /// wait longer, since it has no circling play for a table to cut short.
    fn nodes_for_next_table(&self, seeds: u8) -> u64 {
        let boards = Tables::boards(self.tables.seeds() + 1);
        let boards_for_node = if self.tables.rules().variant() == Variant::Kalah { 1 } else { 16 };
        if self.may_build(seeds) { boards / boards_for_node } else { u64::MAX }
    }

    /// Gives the bounds more room. If the system has none, they keep what they have.
    fn make_more_room(&mut self, host: &dyn Host) {
        let mut bytes = 4 * self.known.bytes();
        // The old room and the new are both held for a while, so the last step starts from half.
        if bytes > self.plan.bounds / 2 {
            bytes = self.plan.bounds;
        }
        match self.known.grown(bytes, host) {
            Ok(larger) => self.known = larger,
            Err(_) => self.plan.bounds = self.known.bytes(),
        }
    }
}
