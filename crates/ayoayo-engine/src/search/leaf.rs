//! What a move is worth without searching on: an endgame table's value if there is one, and
//! otherwise the static evaluation.

use ayoayo::fast::{Board, Played};

use super::Problem;
use super::score::Score;
use crate::analysis::SEED;
use crate::evaluation::Evaluator;
use crate::tables::index::BoardIndex;
use crate::tables::{DamagedTable, Layer, Tables};

/// A table's gain is discounted by one part in this many. Seeds in store must count for more than
/// seeds still to be won, or no move would make progress. The discount is under half a seed, so it
/// only chooses among equal moves.
const DISCOUNT_DIVISOR: i32 = 64;

/// A move that has been played, and not yet searched.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub played: Played,
    /// The move's score without a search, for the player who made it.
    pub static_score: Score,
}

impl Child {
    /// A move that ends the game, with this margin for the side that would move next.
    pub fn ending(played: Played, next_margin: i32) -> Child {
        let margin = if played.again { next_margin } else { -next_margin };
        Child { played, static_score: Score::resolved(margin) }
    }

    /// Whether its result is known, so that searching on could add nothing.
    #[inline(always)]
    pub fn is_terminal(&self) -> bool {
        self.static_score.is_resolved
    }
}

#[derive(Clone, Copy)]
pub(super) struct LeafScorer<'a> {
    pub evaluator: &'a Evaluator,
    tables: Option<&'a Tables>,
    /// A table's value is final for a board with fewer seeds than this.
    terminal_below: u8,
}

impl<'a> LeafScorer<'a> {
    pub fn new(problem: Problem<'a>) -> LeafScorer<'a> {
        let terminal_below = match problem.tables {
            // A table knows nothing of repetition. It holds only just after a capture, when no
            // earlier position can come again, so the board must have fewer seeds than the root.
            Some(tables) if tables.are_exact() => {
                (tables.seeds() + 1).min(problem.game.position().seeds_on_board())
            }
            // An inexact table never ends a line: it only guesses better than the network.
            _ => 0,
        };
        LeafScorer { evaluator: problem.evaluator, tables: problem.tables, terminal_below }
    }

    #[inline(always)]
    pub fn prefetch(&self, board: Board) {
        if let Some(layer) = self.layer(board) {
            layer.prefetch(BoardIndex::of(board).index);
        }
    }

    #[inline(always)]
    pub fn score(&self, played: Played) -> Result<Child, DamagedTable> {
        let board = played.board;
        let next_score = match self.layer(board) {
            Some(layer) => self.score_from_table(board, layer)?,
            None => Score { value: self.evaluator.evaluate(board), is_resolved: false },
        };
        let static_score = if played.again { next_score } else { -next_score };
        Ok(Child { played, static_score })
    }

    #[inline(always)]
    fn score_from_table(&self, board: Board, layer: &Layer) -> Result<Score, DamagedTable> {
        let gain = layer.gain(BoardIndex::of(board).index)?;
        if board.seeds() < self.terminal_below {
            return Ok(Score::resolved(board.lead() + gain));
        }
        let discounted_gain = gain * SEED * (DISCOUNT_DIVISOR - 1) / DISCOUNT_DIVISOR;
        Ok(Score { value: board.lead() * SEED + discounted_gain, is_resolved: false })
    }

    #[inline(always)]
    fn layer(&self, board: Board) -> Option<&'a Layer> {
        self.tables?.layer(board.seeds())
    }
}
