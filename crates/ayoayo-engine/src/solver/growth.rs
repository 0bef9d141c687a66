//! When a solver enlarges its transposition table, and when it builds another endgame table.
//!
//! Each falls due at some count of nodes, so that an easy position pays for neither. The search
//! pauses there, and is asked the same question again afterwards.

use super::Solver;
use super::error::SolveError;
use super::transposition::ENTRY_BYTES;
use crate::Host;
use crate::tables::{TableError, Tables};

pub(super) const FIRST_TRANSPOSITION_BYTES: u64 = 1 << 20;
const TRANSPOSITION_GROWTH_FACTOR: u64 = 4;
/// A node stores about one entry, so the transposition table grows when it is nearly full.
const TRANSPOSITION_BYTES_PER_NODE: u64 = ENTRY_BYTES;

/// An endgame table is due once the search has done a node for every so many of its boards. By then
/// the search has taken about as long as the build will, and the table will halve the rest.
const BOARDS_PER_NODE_WITH_CYCLES: u64 = 4;
/// Without cycles to cut short, a table saves only a tenth, and so waits for this many nodes for
/// each of its boards.
const NODES_PER_BOARD: u64 = 2;

/// The node count of something that is never due.
const NEVER: u64 = u64::MAX;

impl Solver {
    /// The node count at which it next grows, while it solves a position with this many seeds.
    pub(super) fn growth_due_at(&self, seeds: u8) -> u64 {
        self.more_transpositions_due_at().min(self.next_table_due_at(seeds))
    }

    /// Takes whatever is due, for a position with this many seeds.
    pub(super) fn grow(&mut self, seeds: u8, host: &dyn Host) -> Result<(), SolveError> {
        if self.nodes >= self.more_transpositions_due_at() {
            self.grow_transpositions(host);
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
    pub(super) fn build_next_table(&mut self, host: &dyn Host) -> Result<(), SolveError> {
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

    fn more_transpositions_due_at(&self) -> u64 {
        let bytes = self.transpositions.bytes();
        if bytes >= self.plan.transpositions {
            return NEVER;
        }
        bytes / TRANSPOSITION_BYTES_PER_NODE
    }

    /// If the system has no memory for a larger table, the solver keeps the one that it has.
    fn grow_transpositions(&mut self, host: &dyn Host) {
        let limit = self.plan.transpositions;
        let mut bytes = TRANSPOSITION_GROWTH_FACTOR * self.transpositions.bytes();
        // The old table and the new are both held during the copy, so the last step must start from
        // no more than half of the limit.
        if bytes > limit / 2 {
            bytes = limit;
        }
        match self.transpositions.grown(bytes, host) {
            Ok(larger) => self.transpositions = larger,
            Err(_) => self.plan.transpositions = self.transpositions.bytes(),
        }
    }
}
