//! Runs a search on its threads, by Lazy SMP: they all search the same position, and share only the
//! transposition table. The main thread gives the answer, and the helpers get it there sooner by
//! filling the table.

use std::thread;

use super::Problem;
use super::meter::{Meter, StopSignal, Stopped};
use super::root::Search;
use crate::Analysis;
use crate::budget::{Share, policy};
use crate::tables::TableError;

/// Hands a search to `drive` on this thread, which deepens it for as long as it likes. The helpers
/// work until that returns.
pub(crate) fn run(
    problem: Problem<'_>,
    share: Share<'_>,
    drive: impl FnOnce(Search<'_>) -> Result<Analysis, TableError>,
) -> Result<Analysis, TableError> {
    let signal = StopSignal::default();
    let result = match Search::new(problem, Meter::new(share, &signal, u64::MAX)) {
        Ok(search) => with_helpers(problem, share, &signal, || drive(search)),
        Err(Stopped) => Err(TableError::Stopped),
    };
    if let Some(damaged) = signal.damaged_table()
        && let Some(tables) = problem.tables
    {
        return Err(tables.damage_error(damaged));
    }
    // The helpers' last nodes are counted only once they have stopped.
    Ok(Analysis { nodes: share.nodes_spent(), ..result? })
}

fn with_helpers<T>(
    problem: Problem<'_>,
    share: Share<'_>,
    signal: &StopSignal,
    main_work: impl FnOnce() -> T,
) -> T {
    let threads = share.threads().get();
    if cfg!(target_family = "wasm") || threads == 1 {
        return main_work();
    }
    let helper_nodes = policy::helper_nodes(share);
    thread::scope(|scope| {
        // The scope waits for the helpers, so they must stop even if the main work panics.
        let _stop_helpers = RaiseOnDrop(signal);
        for number in 1..threads {
            let meter = Meter::new(share, signal, helper_nodes);
            let work = move || help(problem, meter, number);
            // The search does as well as it can with the threads that the system will start.
            if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                break;
            }
        }
        main_work()
    })
}

struct RaiseOnDrop<'a>(&'a StopSignal);

impl Drop for RaiseOnDrop<'_> {
    fn drop(&mut self) {
        self.0.raise();
    }
}

fn help(problem: Problem<'_>, meter: Meter<'_>, number: usize) {
    let Ok(mut search) = Search::new(problem, meter) else { return };
    // Each helper starts with another move, so that their work differs.
    search.rotate_moves(number);
    while search.deepen() {}
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;
    use std::panic::{self, AssertUnwindSafe};

    use ayoayo::Game;

    use super::*;
    use crate::analysis::Scope;
    use crate::budget::{Budget, Memory};
    use crate::evaluation::Evaluator;
    use crate::host::NeverStops;
    use crate::search::TranspositionTable;
    use crate::{Evaluation, Limits};

    #[test]
    fn a_panic_on_the_main_thread_stops_the_helpers() {
        let game = Game::default();
        let problem = Problem {
            game: &game,
            scope: Scope::BestMove,
            evaluator: &Evaluator::new(game.rules(), &Evaluation::Simple),
            tables: None,
            transpositions: &TranspositionTable::new(1).unwrap(),
        };
        // The depth ends a helper that is not stopped, so that a failure is not a hang.
        let two_threads = NonZeroUsize::new(2).unwrap();
        let budget = Budget::new(Limits::depth(3), two_threads, Memory::NONE, &NeverStops);
        let signal = StopSignal::default();
        let search = || with_helpers(problem, budget.whole(), &signal, || panic!("the host fails"));

        assert!(panic::catch_unwind(AssertUnwindSafe(search)).is_err());
        assert!(signal.is_raised());
    }
}
