//! The solver, held to full tables, to plain minimax and to published values.

use std::time::Duration;

use ayoayo::{Game, Hole, Position};
use ayoayo_engine::solver::{Bounds, SolveError, Solver};
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Host, Stopwatch};
use fastrand::Rng;

use crate::common::{
    Impatient, SOLVABLE, TWO, TickingClock, brute_move, random_move, scattered, tables,
};

/// A solver that has tables for so many seeds, and builds no more.
fn solver_with(rules: &str, table_seeds: u8) -> Solver {
    let mut solver = Solver::new(tables(rules, table_seeds)).unwrap();
    solver.set_table_limit(0);
    solver
}

/// The mover's final margin after a move, by the tables, which know of no earlier positions.
fn fresh_value(tables: &Tables, position: Position, hole: Hole) -> i32 {
    let mover = position.turn();
    let after = position.play(hole).unwrap();
    let gain = tables.gain(&after).unwrap().unwrap();
    after.stores().lead(mover) + if after.turn() == mover { gain } else { -gain }
}

fn contains(bounds: Bounds, value: i32) -> bool {
    (bounds.lower..=bounds.upper).contains(&value)
}

/// Tries so many random moves, and takes back those that capture or end the game.
fn play_quiet_moves(game: &mut Game, tries: u8, rng: &mut Rng) {
    for _ in 0..tries {
        let Some(hole) = random_move(game, rng) else { return };
        game.play(hole).unwrap();
        let has_captured = game.score().south + game.score().north > 0;
        if has_captured || game.outcome().is_some() {
            game.undo();
        }
    }
}

#[test]
fn with_small_tables_it_finds_what_full_ones_hold() {
    let mut rng = Rng::with_seed(5);
    let clock = Stopwatch::start();
    for rules in SOLVABLE {
        let full = tables(rules, 9);
        // So little room makes it forget and prove again, by other paths.
        let mut cramped = solver_with(rules, 3);
        cramped.set_memory(2 << 20);
        cramped.set_threads(TWO);
        // Some of Awari's cycles need more room than that.
        let mut roomy = solver_with(rules, 3);
        let is_awari = rules == "awari";

        let mut ending_in_a_cycle = 0;
        for _ in 0..60 {
            let position = scattered(full.rules(), rng.u8(4..=9), &mut rng);
            let game = Game::from(position);
            let gain = full.gain(&position).unwrap().unwrap();

            let mut solution = cramped.solve_moves(&game, &clock).unwrap();
            assert!(contains(solution.value, gain), "{rules} {position}");
            if is_awari && solution.out_of_memory {
                solution = roomy.solve_moves(&game, &clock).unwrap();
            }
            assert_eq!(solution.value.exact(), Some(gain), "{rules} {position}");
            for &(hole, value) in &solution.moves {
                if Some(hole) == solution.best {
                    assert_eq!(value.exact(), Some(fresh_value(&full, position, hole)));
                }
            }

            let mut checked = cramped.check(&game, &solution, &clock);
            if is_awari && checked == Err(SolveError::TooManyCircles) {
                checked = roomy.check(&game, &solution, &clock);
            }
            checked.unwrap();

            // If every seed is taken, the gain is odd just when their number is.
            if (gain + i32::from(position.seeds_on_board())) % 2 == 1 {
                ending_in_a_cycle += 1;
            }
        }
        if is_awari {
            assert!(ending_in_a_cycle >= 3, "only {ending_in_a_cycle} positions end in a cycle");
        }
    }
}

#[test]
fn earlier_positions_are_respected() {
    let mut rng = Rng::with_seed(6);
    let clock = Stopwatch::start();
    let mut changed_by_history = 0;
    for (rules, table_seeds) in [("ayoayo", 0), ("ayoayo", 6), ("awari", 0), ("endodoi", 6)] {
        let mut solver = solver_with(rules, table_seeds);
        let full = tables(rules, 6);
        for _ in 0..1500 {
            let mut game = Game::from(scattered(full.rules(), rng.u8(2..=6), &mut rng));
            play_quiet_moves(&mut game, rng.u8(..60), &mut rng);

            let solution = solver.solve_moves(&game, &clock).unwrap();
            for &(hole, value) in &solution.moves {
                let mut positions_left = 500;
                let Some(truth) = brute_move(&mut game, hole, &mut positions_left) else {
                    continue;
                };
                assert_eq!(value.exact(), Some(truth), "{hole} in {game:?}");
                if truth != fresh_value(&full, game.position(), hole) {
                    changed_by_history += 1;
                }
            }
            solver.check(&game, &solution, &clock).unwrap();
        }
    }
    assert!(changed_by_history >= 20, "history mattered for only {changed_by_history} moves");
}

#[test]
fn kalah_has_its_published_values() {
    let clock = Stopwatch::start();
    for (rules, values) in [("kalah", [2, 6, 2]), ("kalah,empty-capture=yes", [2, 10, 2])] {
        let mut solver = Solver::new(tables(rules, 0)).unwrap();
        for (seeds, value) in (1..).zip(values) {
            let game = Game::new(format!("{rules},seeds={seeds}").parse().unwrap());
            let solution = solver.solve(&game, &clock).unwrap();
            assert_eq!(solution.value.exact(), Some(value));
            solver.check(&game, &solution, &clock).unwrap();
        }
    }
}

#[test]
fn the_check_refuses_any_value_but_the_right_one() {
    let mut rng = Rng::with_seed(7);
    let clock = Stopwatch::start();
    for rules in ["ayoayo", "awari", "kalah"] {
        let mut solver = solver_with(rules, 4);
        for _ in 0..15 {
            let game = Game::from(scattered(rules.parse().unwrap(), 8, &mut rng));
            let truth = solver.solve(&game, &clock).unwrap();
            for error in [-1, 1] {
                let value = truth.value.lower + error;
                let mut wrong = truth.clone();
                wrong.value = Bounds { lower: value, upper: value };
                let checked = solver.check(&game, &wrong, &clock);
                assert!(matches!(checked, Err(SolveError::Hole(..))), "{checked:?} for {game:?}");
            }
        }
    }
}

/// Stops the solver once it has asked 200 times.
#[derive(Default)]
struct StopsSoon {
    clock: TickingClock,
}

impl Host for StopsSoon {
    fn elapsed(&self) -> Duration {
        self.clock.elapsed()
    }

    fn stop_requested(&self) -> bool {
        self.elapsed().as_millis() > 200
    }
}

#[test]
fn stopped_early_it_gives_true_bounds() {
    const FIRST_MOVE_VALUES: [i32; 6] = [-4, 2, 6, -2, -10, -2];
    let solve = |host: &dyn Host| solver_with("ayoayo", 8).solve_moves(&Game::default(), host);
    let at_once = solve(&Impatient).unwrap();
    let early = solve(&StopsSoon::default()).unwrap();
    assert_eq!(early.value.exact(), None);
    assert_eq!(early.moves.len(), 6);

    let width = |bounds: Bounds| bounds.upper - bounds.lower;
    let mut narrowed = 0;
    for (column, value) in FIRST_MOVE_VALUES.into_iter().enumerate() {
        let (_, bounds) = early.moves[column];
        let (_, first_bounds) = at_once.moves[column];
        assert!(contains(bounds, value), "{value} is not in {bounds}");
        if width(bounds) + 10 <= width(first_bounds) {
            narrowed += 1;
        }
    }
    assert!(narrowed >= 3, "{early:?}");
}

#[test]
fn a_game_of_other_rules_is_refused() {
    let solved = solver_with("awari", 0).solve(&Game::default(), &Stopwatch::start());
    assert!(matches!(solved, Err(SolveError::OtherRules(..))));
}

/// Games with up to so many seeds, some with earlier positions to repeat, and some already over.
fn assorted_games(rules: &str, count: usize, most_seeds: u8) -> Vec<Game> {
    let mut rng = Rng::with_seed(16);
    let mut games = Vec::new();
    for _ in 0..count {
        let seeds = rng.u8(1..=most_seeds);
        let mut game = Game::from(scattered(rules.parse().unwrap(), seeds, &mut rng));
        play_quiet_moves(&mut game, rng.u8(..6), &mut rng);
        games.push(game);
    }
    games
}

#[test]
fn many_games_have_the_values_that_each_has_alone() {
    let clock = Stopwatch::start();
    for rules in SOLVABLE {
        let games = assorted_games(rules, 150, 9);
        assert!(games.iter().any(|game| game.outcome().is_some()));

        // It starts with no tables, so the threads are interrupted each time that it grows.
        let mut side_by_side = Solver::new(tables(rules, 0)).unwrap();
        side_by_side.set_threads(TWO);
        let solutions = side_by_side.solve_each(&games, &clock).unwrap();
        assert!(side_by_side.tables().seeds() > 1, "{rules}");
        assert_eq!(solutions.len(), games.len());
        let searched = solutions.iter().filter(|solution| solution.nodes > 0).count();
        assert!(searched > games.len() / 4, "{rules}: {searched}");

        let mut alone = solver_with(rules, 9);
        for (game, solution) in games.iter().zip(solutions) {
            let expected = alone.solve_moves(game, &clock).unwrap();
            assert!(solution.value.exact().is_some());
            assert_eq!(solution.value, expected.value, "{game:?}");
            assert_eq!(solution.moves, expected.moves, "{game:?}");
        }
    }
}

#[test]
fn of_many_games_the_first_that_is_too_hard_is_named() {
    let mut games = assorted_games("awari", 3, 2);
    games.extend(vec![Game::new("awari".parse().unwrap()); 1000]);
    let mut solver = solver_with("awari", 2);
    solver.set_memory(1 << 20);
    assert_eq!(solver.solve_each(&games, &Stopwatch::start()), Err(SolveError::Unproved(3)));
}

#[test]
fn many_games_are_refused_if_stopped_or_of_other_rules() {
    let mut games = assorted_games("kalah", 20, 4);
    let mut solver = solver_with("kalah", 4);
    assert_eq!(solver.solve_each(&games, &Impatient), Err(SolveError::Stopped));
    assert_eq!(solver.solve_each(&[], &Stopwatch::start()), Ok(Vec::new()));

    games.push(Game::default());
    let refusal = solver.solve_each(&games, &Stopwatch::start());
    assert!(matches!(refusal, Err(SolveError::OtherRules(..))));
}
