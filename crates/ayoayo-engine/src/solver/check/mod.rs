//! Verifies a solution without trusting the search that found it.
//!
//! A solution comes down to some [claims](claim), and each is verified by a [`walk`] of the
//! claimant's strategy. Every thread walks every claim, and they share what they have verified.

mod claim;
mod walk;

use ayoayo::Game;

use super::Solver;
use super::context::Context;
use super::control::Halt;
use super::cycles::History;
use super::error::SolveError;
use super::transposition::TranspositionTable;
use super::working_memory::WorkingMemory;
use crate::solution::Solution;
use crate::{Host, Status, parallel};
use claim::{Claim, claims_of};
use walk::{Failure, Walker};

impl Solver {
    /// Returns how many positions were walked.
    pub(super) fn check_claims(
        &self,
        game: &Game,
        solution: &Solution,
        host: &dyn Host,
    ) -> Result<u64, SolveError> {
        let claims = claims_of(solution, game)?;
        let free_bytes = self.working_memory_bytes();
        let verified = TranspositionTable::new(self.search_tables.bytes().min(free_bytes / 2))?;
        let context = Context {
            memory: WorkingMemory::new(free_bytes.saturating_sub(verified.bytes())),
            ..self.context(host)
        };

        let results = parallel::on_each_thread(self.threads, |thread| {
            let walker = Walker::new(&context, &verified, thread);
            let result = walk_all(walker, &claims, game, host);
            if result.is_err() {
                context.control.finish();
            }
            result
        });

        let mut positions = 0;
        for result in results {
            match result {
                Ok(walked) => positions += walked,
                // Another thread failed, and its result says why.
                Err(Failure::Halted(Halt::Paused)) => {}
                Err(Failure::Halted(halt)) => return Err(self.error_for(halt)),
                Err(Failure::Refuted { side, position, reason }) => {
                    return Err(SolveError::Hole(side, position, reason));
                }
            }
        }
        Ok(positions)
    }
}

/// One thread's part of a check. Returns how many positions it walked.
fn walk_all(
    mut walker: Walker<'_>,
    claims: &[Claim],
    game: &Game,
    host: &dyn Host,
) -> Result<u64, Failure> {
    for (done, &claim) in claims.iter().enumerate() {
        host.status(Status::Checking(done as f64 / claims.len() as f64));
        let is_quiet = claim.start.stores() == game.position().stores();
        let history = if is_quiet { History::of(game) } else { History::EMPTY };
        walker.verify(claim, history)?;
    }
    Ok(walker.positions())
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use ayoayo::fast::Board;

    use super::*;
    use crate::host::NeverStops;
    use crate::solver::Bounds;
    use crate::tables::Tables;
    use crate::tables::index::BoardIndex;

    fn solver_for(game: &Game) -> Solver {
        let mut tables = Tables::new(game.rules()).unwrap();
        tables.build(6, NonZeroUsize::MIN, &NeverStops).unwrap();
        let mut solver = Solver::new(tables).unwrap();
        solver.set_table_limit(0);
        solver
    }

    #[test]
    fn the_check_catches_an_error_planted_deep_in_the_search() {
        let game = Game::new("ayoayo,seeds=1".parse().unwrap());
        let truth = solver_for(&game).solve(&game, &NeverStops).unwrap();

        // Whatever the opponent replies, this solver believes that the mover takes everything.
        let mut misled = solver_for(&game);
        let after_best = game.position().play(truth.best.unwrap()).unwrap();
        for (_, after_reply) in after_best.successors() {
            let board_index = BoardIndex::of(Board::from(&after_reply));
            misled
                .search_tables
                .transpositions
                .store(board_index.rank(), Bounds::exactly(board_index.seeds.into()));
        }

        let wrong = misled.solve(&game, &NeverStops).unwrap();
        assert!(wrong.value.lower > truth.value.upper);
        assert!(matches!(misled.check(&game, &wrong, &NeverStops), Err(SolveError::Hole(..))));
        assert!(solver_for(&game).check(&game, &truth, &NeverStops).is_ok());
    }
}
