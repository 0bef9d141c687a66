//! The exact gain of a bare board, for work that needs millions of them and no best move.

use ayoayo::fast::Board;

use super::Solver;
use super::context::Context;
use super::control::{Control, Halt};
use super::error::SolveError;
use super::growth::Effort;
use super::prover::Prover;
use crate::Host;
use crate::bounds::Bounds;
use crate::tables::index::BoardIndex;

impl Solver {
    /// The mover's gain with no history. It searches on one thread, and grows as `solve` does.
    pub(crate) fn fresh_gain(&mut self, board: Board, host: &dyn Host) -> Result<i32, SolveError> {
        let board = board.without_stores();
        let board_index = BoardIndex::of(board);
        let BoardIndex { seeds, index } = board_index;
        if let Some(layer) = self.tables.layer(seeds) {
            return layer.gain(index).map_err(|damaged| self.tables.damage_error(damaged).into());
        }
        // No endgame table has this board, so the look-up reads no file that could have changed.
        let stored = self.context(host).look_up(board_index);
        let mut bounds = stored.map_err(|halt| self.error_for(halt))?;
        // MTD(f), from the static evaluation. The bounds stay true when it grows, even if a new table
        // then covers the board.
        let estimate = self.estimator.board_gain(board);
        while bounds.lower < bounds.upper {
            let target = estimate.clamp(bounds.lower + 1, bounds.upper);
            match self.with_unchanged_tables(|solver| solver.bound_gain(board, target, host)) {
                Ok(gain) => bounds = bounds.intersect(Bounds::from_fail_soft(gain, target)),
                Err(halt) => self.grow_after(halt, seeds, host)?,
            }
        }
        Ok(bounds.lower)
    }

    /// A fail-soft bound on a board's gain.
    fn bound_gain(&mut self, board: Board, target: i32, host: &dyn Host) -> Result<i32, Halt> {
        self.search_within_limits(board.seeds(), Effort::Full, |solver, last_node| {
            let control = Control::new(host, last_node.saturating_sub(solver.nodes));
            let context = Context { control, ..solver.context(host) };
            let gain = Prover::new(&context).search_and_store(board, target);
            solver.nodes += context.control.nodes();
            gain
        })
    }
}
