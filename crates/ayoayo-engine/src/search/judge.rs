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

impl Candidate {
    /// A move that ends the game, with this lead for the side that would move next.
    pub fn ending(played: Played, lead: i32) -> Candidate {
        let margin = if played.again { lead } else { -lead };
        Candidate { played, look: Score::settled(margin), is_final: true }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Judge<'a> {
    pub evaluator: &'a Evaluator,
    tables: Option<&'a Tables>,
    /// Boards with fewer seeds than this need no search.
    final_below: u8,
}

impl<'a> Judge<'a> {
    pub fn new(evaluator: &'a Evaluator, tables: Option<&'a Tables>, root: Board) -> Judge<'a> {
        let known_below = tables.map_or(0, |tables| tables.seeds() + 1);
        // A table knows nothing of repetition, so it only ends a line just after a capture. An
        // inexact one never ends a line: it only guesses better than the network.
        let are_exact = tables.is_some_and(Tables::are_exact);
        let final_below = if are_exact { known_below.min(root.seeds()) } else { 0 };
        Judge { evaluator, tables, final_below }
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, board: Board) {
        if let Some(layer) = self.tables.and_then(|tables| tables.layer(board.seeds())) {
            layer.prefetch(Place::of(board).index);
        }
    }

    #[inline(always)]
    pub(super) fn candidate(&self, played: Played) -> Result<Candidate, Damaged> {
        let (board, seeds) = (played.board, played.board.seeds());
        let is_final = seeds < self.final_below;
        let value = match self.tables.and_then(|tables| tables.layer(seeds)) {
            Some(layer) => {
                let gain = layer.gain(Place::of(board).index)? * SEED;
                // Seeds in hand count for more than seeds in prospect, or no move would make progress.
                // The difference is under half a seed, so it only chooses among equal moves.
                board.lead() * SEED + if is_final { gain } else { gain * 63 / 64 }
            }
            None => self.evaluator.evaluate(board),
        };
        let look = Score { value: if played.again { value } else { -value }, settled: is_final };
        Ok(Candidate { played, look, is_final })
    }
}
