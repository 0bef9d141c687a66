use ayoayo::{Game, Position};
use ayoayo_engine::Stopwatch;
use ayoayo_engine::solver::{Bounds, SolveError, Solver};
use ayoayo_engine::tables::Tables;

use crate::common::{
    Impatient, SOLVABLE, TWO, TickingClock, brute_move, random_move, scattered, tables,
};

fn solver_with(rules: &str, table_seeds: u8) -> Solver {
    let mut solver = Solver::new(tables(rules, table_seeds)).unwrap();
    solver.set_table_limit(0);
    solver
}

fn worth(full: &Tables, before: Position, after: Position) -> i32 {
    let then = full.gain(&after).unwrap().unwrap();
    after.stores().lead(before.turn()) + if after.turn() == before.turn() { then } else { -then }
}

#[test]
fn with_small_tables_it_finds_what_full_ones_hold() {
    let (mut rng, clock) = (fastrand::Rng::with_seed(5), Stopwatch::start());
    for rules in SOLVABLE {
        let (full, mut solver, mut circling) = (tables(rules, 9), solver_with(rules, 3), 0);
        // So little room makes it forget and prove again, by other paths.
        solver.set_memory(2 << 20);
        solver.set_threads(TWO);
        let mut roomy = solver_with(rules, 3);
        for _ in 0..60 {
            let position = scattered(full.rules(), rng.u8(4..=9), &mut rng);
            let (game, gain) = (Game::from(position), full.gain(&position).unwrap().unwrap());
            let mut solution = solver.solve_moves(&game, &clock).unwrap();
            assert!((solution.value.lower..=solution.value.upper).contains(&gain));
            // Some of Awari's circles need more room than that.
            if solution.out_of_memory && rules == "awari" {
                solution = roomy.solve_moves(&game, &clock).unwrap();
            }
            assert_eq!(solution.value.exact(), Some(gain), "{rules} {position}");
            for &(hole, value) in solution.moves.iter().filter(|it| Some(it.0) == solution.best) {
                assert_eq!(
                    value.exact(),
                    Some(worth(&full, position, position.play(hole).unwrap()))
                );
            }
            let checked = match solver.check(&game, &solution, &clock) {
                Err(SolveError::TooManyCircles) if rules == "awari" => {
                    roomy.check(&game, &solution, &clock)
                }
                checked => checked,
            };
            checked.unwrap();
            // Only endless play leaves seeds that nobody takes.
            circling += usize::from((gain + i32::from(position.seeds_on_board())) % 2 == 1);
        }
        assert!(rules != "awari" || circling >= 3, "only {circling} positions end in a circle");
    }
}

#[test]
fn earlier_positions_are_respected() {
    let (mut rng, clock) = (fastrand::Rng::with_seed(6), Stopwatch::start());
    let mut changed_by_history = 0;
    for (rules, table_seeds) in [("ayoayo", 0), ("ayoayo", 6), ("awari", 0), ("endodoi", 6)] {
        let (mut solver, full) = (solver_with(rules, table_seeds), tables(rules, 6));
        for _ in 0..1500 {
            let mut game = Game::from(scattered(full.rules(), rng.u8(2..=6), &mut rng));
            for _ in 0..rng.u8(..60) {
                let hole = random_move(&game, &mut rng).map(|hole| game.play(hole));
                if hole.is_some()
                    && (game.outcome().is_some() || game.score().south + game.score().north > 0)
                {
                    game.undo();
                }
            }
            let solution = solver.solve_moves(&game, &clock).unwrap();
            for &(hole, value) in &solution.moves {
                let Some(truth) = brute_move(&mut game, hole, &mut 500) else { continue };
                assert_eq!(value.exact(), Some(truth), "{hole} in {game:?}");
                let unhindered = worth(&full, game.position(), game.position().play(hole).unwrap());
                changed_by_history += usize::from(truth != unhindered);
            }
            solver.check(&game, &solution, &clock).unwrap();
        }
    }
    assert!(changed_by_history >= 20, "history mattered for only {changed_by_history} moves");
}

#[test]
fn kalah_has_its_published_values() {
    for (rules, values) in [("kalah", [2, 6, 2]), ("kalah,empty-capture=yes", [2, 10, 2])] {
        let mut solver = Solver::new(tables(rules, 0)).unwrap();
        for (seeds, value) in (1..).zip(values) {
            let game = Game::new(format!("{rules},seeds={seeds}").parse().unwrap());
            let solution = solver.solve(&game, &Stopwatch::start()).unwrap();
            assert_eq!(solution.value.exact(), Some(value));
            solver.check(&game, &solution, &Stopwatch::start()).unwrap();
        }
    }
}

#[test]
fn the_check_refuses_any_value_but_the_right_one() {
    let (mut rng, clock) = (fastrand::Rng::with_seed(7), Stopwatch::start());
    for rules in ["ayoayo", "awari", "kalah"] {
        let mut solver = solver_with(rules, 4);
        for _ in 0..15 {
            let game = Game::from(scattered(rules.parse().unwrap(), 8, &mut rng));
            let truth = solver.solve(&game, &clock).unwrap();
            for error in [-1, 1] {
                let (mut wrong, value) = (truth.clone(), truth.value.lower + error);
                wrong.value = Bounds { lower: value, upper: value };
                let checked = solver.check(&game, &wrong, &clock);
                assert!(matches!(checked, Err(SolveError::Hole(..))), "{checked:?} for {game:?}");
            }
        }
    }
}

#[test]
fn stopped_early_it_gives_true_bounds() {
    struct Briefly(TickingClock);
    impl ayoayo_engine::Host for Briefly {
        fn elapsed(&self) -> std::time::Duration {
            self.0.elapsed()
        }
        fn stop_requested(&self) -> bool {
            self.elapsed().as_millis() > 200
        }
    }
    let solution =
        solver_with("ayoayo", 8).solve_moves(&Game::default(), &Briefly(TickingClock::default()));
    let solution = solution.unwrap();
    let at_once = solver_with("ayoayo", 8).solve_moves(&Game::default(), &Impatient).unwrap();
    assert_eq!((solution.value.exact(), solution.moves.len()), (None, 6));
    let width = |bounds: Bounds| bounds.upper - bounds.lower;
    let mut narrowed = 0;
    for (at, value) in [-4, 2, 6, -2, -10, -2].into_iter().enumerate() {
        let bounds = solution.moves[at].1;
        assert!((bounds.lower..=bounds.upper).contains(&value));
        narrowed += usize::from(width(bounds) + 10 <= width(at_once.moves[at].1));
    }
    assert!(narrowed >= 3, "{solution:?}");
}

#[test]
fn a_game_of_other_rules_is_refused() {
    let solved = solver_with("awari", 0).solve(&Game::default(), &Stopwatch::start());
    assert!(matches!(solved, Err(SolveError::OtherRules(..))));
}
