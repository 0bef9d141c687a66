//! What the threads that work on one question share, and what they can look up without a search.

use ayoayo::fast::Sower;

use super::busy::{BusyBoards, NEVER_BUSY};
use super::child::Child;
use super::control::{Control, Halt};
use super::estimator::Estimator;
use super::proof_number::ProofNumberTable;
use super::transposition::TranspositionTable;
use super::working_memory::WorkingMemory;
use crate::bounds::Bounds;
use crate::tables::Tables;
use crate::tables::index::BoardIndex;

/// Threads share out a board's moves only if it has at least this many more seeds than the endgame
/// tables. Nearer to the tables, its subtrees are too small to pay for the marks.
const SHARED_ABOVE_TABLES: u8 = 3;

pub(super) struct Context<'a> {
    pub sower: Sower,
    pub tables: &'a Tables,
    pub transpositions: &'a TranspositionTable,
    pub proof_numbers: &'a ProofNumberTable,
    pub estimator: &'a Estimator,
    pub memory: WorkingMemory,
    pub control: Control<'a>,
    pub busy: BusyBoards,
}

impl Context<'_> {
    /// What is known of a board's gain. It is exact for a board in the endgame tables.
    #[inline(always)]
    pub fn look_up(&self, board_index: BoardIndex) -> Result<Bounds, Halt> {
        if let Some(layer) = self.tables.layer(board_index.seeds) {
            return Ok(Bounds::exactly(layer.gain(board_index.index)?));
        }
        let stored = self.transpositions.probe(board_index.rank());
        Ok(stored.intersect(Bounds::of_seeds(board_index.seeds)))
    }

    /// As [`look_up`](Self::look_up), but without the transposition table.
    #[inline(always)]
    pub fn look_up_in_tables(&self, board_index: BoardIndex) -> Result<Bounds, Halt> {
        match self.tables.layer(board_index.seeds) {
            Some(layer) => Ok(Bounds::exactly(layer.gain(board_index.index)?)),
            None => Ok(Bounds::of_seeds(board_index.seeds)),
        }
    }

    /// What is known of a move's gain.
    #[inline(always)]
    pub fn look_up_move(&self, child: Child) -> Result<Bounds, Halt> {
        Ok(child.move_bounds(self.look_up(child.board_index)?))
    }

    /// Starts to fetch what [`look_up`](Self::look_up) will read.
    #[inline(always)]
    pub fn prefetch(&self, board_index: BoardIndex) {
        match self.tables.layer(board_index.seeds) {
            Some(layer) => layer.prefetch(board_index.index),
            None => self.transpositions.prefetch(board_index.rank()),
        }
    }

    /// Stores the fail-soft bound that a search for a target has found.
    #[inline(always)]
    pub fn store(&self, board_index: BoardIndex, gain: i32, target: i32) {
        self.transpositions.store(board_index.rank(), Bounds::from_fail_soft(gain, target));
    }

    pub fn is_in_tables(&self, seeds: u8) -> bool {
        self.tables.layer(seeds).is_some()
    }

    /// Where to mark the children of a board with this many seeds.
    #[inline(always)]
    pub fn busy_boards(&self, seeds: u8) -> &BusyBoards {
        if seeds >= self.tables.seeds() + SHARED_ABOVE_TABLES { &self.busy } else { &NEVER_BUSY }
    }
}
