//! What a board is worth at a glance: a table's word if there is one, and otherwise a guess.

use ayoayo::fast::{Board, Played};

use super::node::Score;
use crate::analysis::SEED;
use crate::evaluation::Evaluator;
use crate::tables::index::Place;
use crate::tables::{Damaged, Tables};

/// A move, with what it is worth to its player at a glance.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub played: Played,
    pub look: Score,
    /// Whether searching on could add nothing.
    pub is_final: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Judge<'a> {
    pub evaluator: &'a Evaluator,
    tables: Option<&'a Tables>,
    /// Boards with fewer seeds than this are in the tables.
    known_below: u8,
    /// Boards with fewer seeds than this need no search.
    final_below: u8,
}

impl<'a> Judge<'a> {
    pub fn new(evaluator: &'a Evaluator, tables: Option<&'a Tables>, root: Board) -> Judge<'a> {
        let known_below = tables.map_or(0, |tables| tables.seeds() + 1);
        // A table knows nothing of repetition, so it only ends a line just after a capture.
        let final_below = match root.seeds() {
            seeds if seeds >= known_below => known_below,
            seeds if tables.is_some_and(Tables::are_exact) => seeds,
            _ => 0,
        };
        Judge { evaluator, tables, known_below, final_below }
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, board: Board) {
        if let Some(layer) = self.tables.and_then(|tables| tables.layer(board.seeds())) {
            layer.words().prefetch(Place::of(board).index);
        }
    }

    #[inline(always)]
    pub(super) fn candidate(&self, played: Played) -> Result<Candidate, Damaged> {
        let (board, seeds) = (played.board, played.board.seeds());
        let (is_final, mut settled) = (seeds < self.final_below, false);
        let tables = self.tables.filter(|_| seeds < self.known_below);
        let value = match tables.and_then(|tables| Some((tables, tables.layer(seeds)?))) {
            Some((tables, layer)) => {
                let gain = layer.gain(Place::of(board).index)? * SEED;
                settled = is_final && tables.are_exact();
                // Seeds in hand count for more than seeds in prospect, or no move would make progress.
                board.lead() * SEED + if is_final { gain } else { gain * 15 / 16 }
            }
            None => self.evaluator.evaluate(board),
        };
        let look = Score { value: if played.again { value } else { -value }, settled };
        Ok(Candidate { played, look, is_final })
    }
}
