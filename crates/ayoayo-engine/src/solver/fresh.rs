//! The exact gain of a bare board, for work that needs millions of them and no best move.

use ayoayo::fast::Board;

use super::Solver;
use super::context::Context;
use super::control::{Control, Halt};
use super::error::SolveError;
use super::prover::Prover;
use crate::Host;
use crate::bounds::Bounds;
use crate::tables::index::BoardIndex;

impl Solver {
    /// The mover's gain with no history. It searches on one thread, and grows as `solve` does.
    pub(crate) fn fresh_gain(&mut self, board: Board, host: &dyn Host) -> Result<i32, SolveError> {
        let board = board.without_stores();
        let BoardIndex { seeds, index } = BoardIndex::of(board);
        if let Some(layer) = self.tables.layer(seeds) {
            return layer.gain(index).map_err(|damaged| self.tables.damage_error(damaged).into());
        }
        loop {
            match self.with_unchanged_tables(|solver| solver.search_until_growth(board, host)) {
                Ok(gain) => return Ok(gain),
                Err(Halt::Paused) => self.grow(seeds, host)?,
                Err(Halt::OutOfMemory) if self.may_build_next_table(seeds) => {
                    self.build_next_table(host)?;
                }
                Err(halt) => return Err(self.error_for(halt)),
            }
        }
    }

    fn search_until_growth(&mut self, board: Board, host: &dyn Host) -> Result<i32, Halt> {
        let most_nodes = self.growth_due_at(board.seeds()).saturating_sub(self.nodes);
        let context = Context { control: Control::new(host, most_nodes), ..self.context(host) };
        let gain = search_exactly(&mut Prover::new(&context), board);
        self.nodes += context.control.nodes();
        gain
    }
}

/// MTD(f), from the static evaluation.
fn search_exactly(prover: &mut Prover<'_>, board: Board) -> Result<i32, Halt> {
    let mut bounds = prover.context.look_up(BoardIndex::of(board))?;
    let estimate = prover.context.estimator.board_gain(board);
    while bounds.lower < bounds.upper {
        let target = estimate.clamp(bounds.lower + 1, bounds.upper);
        let gain = prover.search_and_store(board, target)?;
        bounds = bounds.intersect(Bounds::from_fail_soft(gain, target));
    }
    Ok(bounds.lower)
}
