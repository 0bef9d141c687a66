//! Nodes, time and memory bound every part of a search or a proof.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use ayoayo::{Game, Variant};
use ayoayo_engine::solver::Solver;
use ayoayo_engine::{Analysis, Engine, Host, Level, Limits, Status, Stopwatch};

use crate::common::{Impatient, TickingClock, game, scattered, small_engine, tables};

/// Awari positions in the tables whose proofs are long, each with its gain.
fn hard_positions(engine: &mut Engine) -> Vec<(Game, i32)> {
    let mut rng = fastrand::Rng::with_seed(3);
    let full = tables("awari", 11);
    engine.set_tables(full.clone());
    let mut found = Vec::new();
    for _ in 0..2000 {
        let position = scattered(full.rules(), 11, &mut rng);
        let unlimited = engine.analyse(&position.into(), Limits::depth(1), &Stopwatch::start());
        if unlimited.unwrap().nodes > 20_000 {
            found.push((position.into(), full.gain(&position).unwrap().unwrap()));
        }
        if found.len() == 4 {
            return found;
        }
    }
    panic!("only {} hard positions", found.len());
}

#[test]
fn a_proof_in_the_tables_keeps_to_nodes_and_time_and_stops_when_asked() {
    let mut engine = small_engine();
    let full = tables("awari", 11);
    for (game, gain) in hard_positions(&mut engine) {
        let mut found = Vec::new();
        for nodes in [1, 100, 5_000] {
            let limits = Limits::nodes(nodes);
            found.push(engine.analyse(&game, limits, &Stopwatch::start()).unwrap());
            let choice = engine.choose_within(&game, Level::TOP, limits, 1, &Stopwatch::start());
            found.push(choice.unwrap());
            assert!(found.iter().all(|analysis| analysis.nodes <= nodes), "{found:?}");
        }
        // The clock is read once for some hundreds of nodes.
        let clock = TickingClock::default();
        found.push(engine.analyse(&game, Limits::time(Duration::from_millis(8)), &clock).unwrap());
        assert!(found.last().unwrap().nodes < 5_000 && clock.0.load(Relaxed) < 100);
        found.push(engine.analyse(&game, Limits::default(), &Impatient).unwrap());
        assert_eq!(found.last().unwrap().nodes, 0);

        // Even with no time at all, it plays a move that the tables find best.
        for analysis in found {
            let after = game.position().play(analysis.best().unwrap().hole).unwrap();
            let taken = after.stores().lead(game.position().turn());
            assert_eq!(taken - full.gain(&after).unwrap().unwrap(), gain, "{analysis:?}");
        }
    }
}

#[test]
fn threads_and_the_solver_together_keep_to_the_nodes() {
    for (variant, threads) in [(Variant::Oware, 4), (Variant::Awari, 3), (Variant::Kalah, 2)] {
        let mut engine = small_engine();
        engine.set_threads(NonZeroUsize::new(threads).unwrap());
        let game = Game::new(variant.into());
        let analysis = engine
            .search(&game, Limits::nodes(240_000 / threads as u64), &Stopwatch::start())
            .unwrap();
        assert!((200_000..=240_000).contains(&analysis.nodes), "{variant}: {}", analysis.nodes);
    }
}

/// Holds up the main thread at its first report, as a busy machine might.
struct SlowMainThread;

impl Host for SlowMainThread {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn progress(&self, analysis: &Analysis) {
        if analysis.depth == 1 {
            std::thread::sleep(Duration::from_millis(200));
        }
    }
}

#[test]
fn helpers_leave_the_main_thread_its_share_of_the_nodes() {
    let mut engine = small_engine();
    engine.use_tables(false);
    engine.set_threads(NonZeroUsize::new(4).unwrap());
    let game = Game::new(Variant::Oware.into());
    let analysis = engine.search(&game, Limits::nodes(2000), &SlowMainThread).unwrap();
    assert!(analysis.depth >= 5, "{analysis:?}");
}

/// Asks for a stop as soon as a table is being built.
#[derive(Default)]
struct StopsAtTables(AtomicBool);

impl Host for StopsAtTables {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn status(&self, status: Status<'_>) {
        self.0.fetch_or(matches!(status, Status::Building(..)), Relaxed);
    }

    fn stop_requested(&self) -> bool {
        self.0.load(Relaxed)
    }
}

#[test]
fn a_search_that_is_stopped_while_it_builds_tables_has_a_searched_move() {
    let game = Game::new(Variant::Oware.into());
    let minute = Limits::time(Duration::from_secs(60));
    for limits in [Limits::default(), minute, Limits::nodes(1 << 30), Limits::depth(40)] {
        let mut engine = small_engine();
        let analysis = engine.search(&game, limits, &StopsAtTables::default()).unwrap();
        assert!(analysis.depth >= 8, "{limits:?}: {analysis:?}");
    }
}

#[test]
fn a_solver_that_runs_out_of_memory_gives_true_bounds() {
    let game = game("awari", "1-0-0-2-2-1-1-2-1-1-0-0-0-0-S", "");
    let gain = tables("awari", 11).gain(&game.position()).unwrap().unwrap();
    let mut solver = Solver::new(tables("awari", 6)).unwrap();
    solver.set_table_limit(0);
    solver.set_memory(2 << 20);
    let solution = solver.solve(&game, &Stopwatch::start()).unwrap();
    let bounds = solution.value;
    assert!(solution.out_of_memory && bounds.exact().is_none(), "{solution:?}");
    assert!((bounds.lower..=bounds.upper).contains(&gain), "{bounds} and {gain}");
    assert!(-11 < bounds.lower && bounds.upper < 11, "{bounds} says nothing");
}

#[test]
fn any_number_of_bytes_is_a_limit_that_a_solver_can_grow_to() {
    let game = Game::new("kalah,seeds=3".parse().unwrap());
    let mut solver = Solver::new(tables("kalah", 4)).unwrap();
    solver.set_table_limit(0);
    solver.set_memory(2_400_010);
    let solution = solver.solve(&game, &Stopwatch::start()).unwrap();
    // Its room for bounds is due to grow at 65,536 nodes, and is full-grown at 75,000.
    assert!(solution.value.exact() == Some(2) && solution.nodes > 100_000, "{solution:?}");
}
