//! When a solver enlarges its search tables, and when it builds another endgame table.
//!
//! Each falls due at some count of nodes, so that an easy position pays for neither. The search
//! pauses there, and is asked the same question again afterwards. Once the search tables can grow
//! no more, a proof-number search that is far too large for them is given up.

use super::Solver;
use super::control::Halt;
use super::error::SolveError;
use super::transposition::ENTRY_BYTES;
use crate::Host;
use crate::tables::{TableError, Tables};

pub(super) const FIRST_SEARCH_TABLE_BYTES: u64 = 1 << 20;
const GROWTH_FACTOR: u64 = 4;
/// A node stores about one entry, so the search tables grow when they are nearly full.
const SEARCH_TABLE_BYTES_PER_NODE: u64 = ENTRY_BYTES;

/// An endgame table is due once the search has done a node for every so many of its boards. By then
/// the search has taken about as long as the build will, and the table will save a third of
/// the rest.
const BOARDS_PER_NODE_WITH_CYCLES: u64 = 3;
/// In a game without cycles, a table saves only a tenth, and so waits for this many nodes for
/// each of its boards.
const NODES_PER_BOARD: u64 = 2;

/// Proof-number search must remember much of what it has seen. Once a question has taken this many
/// nodes for each entry of the search tables, it is mostly repeating forgotten work.
const MOST_NODES_PER_ENTRY: u64 = 3;
/// A [fallback](Effort::Fallback) gets that many nodes divided by this.
const FALLBACK_DIVISOR: u64 = 8;

/// The node count of something that is never due.
const NEVER: u64 = u64::MAX;

/// How long a question is worked on before it is given up.
#[derive(Clone, Copy)]
pub(super) enum Effort {
    Full,
    /// For one that only narrows the bounds, after another has been given up.
    Fallback,
}

impl Solver {
    /// Searches one question about a position with this many seeds, until it is answered, growth is
    /// due or the memory is not enough for it. `search` is given the node count at which to pause.
    pub(super) fn search_within_limits<T>(
        &mut self,
        seeds: u8,
        effort: Effort,
        search: impl FnOnce(&mut Solver, u64) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        let exhausted_at = self.exhausted_at(effort);
        match search(self, self.growth_due_at(seeds).min(exhausted_at)) {
            Err(Halt::Paused) if self.nodes >= exhausted_at => Err(Halt::OutOfMemory),
            result => result,
        }
    }

    /// How many nodes may be searched before growth is due, or the memory is clearly not enough.
    pub(super) fn nodes_until_pause(&self, seeds: u8) -> u64 {
        let last_node = self.growth_due_at(seeds).min(self.exhausted_at(Effort::Full));
        last_node.saturating_sub(self.nodes)
    }

    /// Grows so that a halted question can be asked again. It fails if growth cannot help.
    pub(super) fn grow_after(
        &mut self,
        halt: Halt,
        seeds: u8,
        host: &dyn Host,
    ) -> Result<(), SolveError> {
        match halt {
            Halt::Paused => self.grow(seeds, host),
            // A larger table cuts short the cycles that filled the memory.
            Halt::OutOfMemory if self.may_build_next_table(seeds) => self.build_next_table(host),
            Halt::OutOfMemory | Halt::Stopped | Halt::DamagedTable(_) => Err(self.error_for(halt)),
        }
    }

    /// Takes whatever is due, for a position with this many seeds.
    pub(super) fn grow(&mut self, seeds: u8, host: &dyn Host) -> Result<(), SolveError> {
        if self.nodes >= self.search_tables_due_at() {
            self.grow_search_tables(host);
        }
        while self.nodes >= self.next_table_due_at(seeds) {
            self.build_next_table(host)?;
        }
        Ok(())
    }

    /// Whether the next table is allowed, fits, and is of use to a position with this many seeds.
    pub(super) fn may_build_next_table(&self, seeds: u8) -> bool {
        let next_seeds = self.tables.seeds() + 1;
        next_seeds <= seeds.min(self.most_table_seeds)
            && self.tables.memory_to_build(next_seeds) <= self.plan.table_building
    }

    /// If the system has no memory for the table, the solver does without it and any larger ones.
    fn build_next_table(&mut self, host: &dyn Host) -> Result<(), SolveError> {
        // A build reads the files into memory.
        self.mapped_tables = None;
        match self.tables.build_next(self.plan.table_building, self.threads, host) {
            Ok(()) => Ok(()),
            Err(TableError::Memory(_)) => {
                self.plan.table_building = 0;
                Ok(())
            }
            Err(TableError::Stopped) => Err(SolveError::Stopped),
            Err(error) => Err(error.into()),
        }
    }

    /// The node count at which a question that starts now is too large for the memory.
    fn exhausted_at(&self, effort: Effort) -> u64 {
        if !self.tables.rules().can_repeat() || self.search_tables_due_at() != NEVER {
            return NEVER;
        }
        let most_nodes = MOST_NODES_PER_ENTRY * (self.search_tables.bytes() / ENTRY_BYTES);
        match effort {
            Effort::Full => self.nodes + most_nodes,
            Effort::Fallback => self.nodes + most_nodes / FALLBACK_DIVISOR,
        }
    }

    fn growth_due_at(&self, seeds: u8) -> u64 {
        self.search_tables_due_at().min(self.next_table_due_at(seeds))
    }

    fn next_table_due_at(&self, seeds: u8) -> u64 {
        if !self.may_build_next_table(seeds) {
            return NEVER;
        }
        let boards = Tables::boards(self.tables.seeds() + 1);
        if self.tables.rules().can_repeat() {
            boards / BOARDS_PER_NODE_WITH_CYCLES
        } else {
            boards * NODES_PER_BOARD
        }
    }

    fn search_tables_due_at(&self) -> u64 {
        let bytes = self.search_tables.bytes();
        if bytes >= self.plan.search_tables {
            return NEVER;
        }
        bytes / SEARCH_TABLE_BYTES_PER_NODE
    }

    /// If the system has no memory for larger tables, the solver keeps those that it has.
    fn grow_search_tables(&mut self, host: &dyn Host) {
        let limit = self.plan.search_tables;
        let mut bytes = GROWTH_FACTOR * self.search_tables.bytes();
        // The old tables and the new are both held during the copy, so the last step must start from
        // no more than half of the limit.
        if bytes > limit / 2 {
            bytes = limit;
        }
        match self.search_tables.grown(bytes, host) {
            Ok(larger) => self.search_tables = larger,
            Err(_) => self.plan.search_tables = self.search_tables.bytes(),
        }
    }
}
