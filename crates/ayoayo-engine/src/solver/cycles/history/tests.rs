//! What history does to the gains of single moves, in small endings of Ayoayo.

use std::num::NonZeroUsize;

use ayoayo::Rules;

use super::*;
use crate::host::NeverStops;
use crate::solver::Solver;
use crate::tables::Tables;

/// No ending here has more seeds.
const MOST_SEEDS: u8 = 5;

fn game(start: &str, moves: &str) -> Game {
    let mut game = Game::from(Position::parse(Rules::default(), start).unwrap());
    game.play_list(moves).unwrap();
    game
}

/// The example in docs/solver.md. B would gain 2, but North's d then repeats the first position.
fn blocked_game() -> Game {
    game("0-0-0-1-1-0-1-0-0-0-1-0-0-0-S", "D b F f")
}

fn solver(table_seeds: u8) -> Solver {
    let mut tables = Tables::new(Rules::default()).unwrap();
    tables.build(table_seeds, NonZeroUsize::MIN, &NeverStops).unwrap();
    Solver::new(tables).unwrap()
}

fn child(context: &Context<'_>, game: &Game, name: &str) -> Child {
    let hole = game.legal_moves().iter().find(|hole| hole.to_string() == name).unwrap();
    Child::new(context.sower.moves(board_of(&game.position())).get(hole.column()).unwrap())
}

#[derive(Debug, PartialEq, Eq)]
struct Gains {
    fresh: i32,
    real: i32,
}

/// Checks a move's gains against every target, with and without tables. The real gain is searched
/// first, so the fresh one would be wrong if anything that depends on the history had been stored.
#[track_caller]
fn assert_gains(game: &Game, hole: &str, expected: Gains) {
    let mover = game.position().turn();
    let history = History::of(game);
    let assert_holds = |bounds: Bounds, gain: i32| {
        assert!((bounds.lower..=bounds.upper).contains(&gain), "{gain} is not in {bounds}");
    };
    for table_seeds in [0, MOST_SEEDS] {
        let solver = solver(table_seeds);
        let context = solver.context(&NeverStops);
        let mut prover = Prover::new(&context);
        let child = child(&context, game, hole);
        for target in -i32::from(MOST_SEEDS)..=i32::from(MOST_SEEDS) {
            let real = history.search_move(&mut prover, mover, child, target).unwrap();
            assert_holds(Bounds::from_fail_soft(real, target), expected.real);
            let fresh = prover.search_move(child, target).unwrap();
            assert_holds(Bounds::from_fail_soft(fresh, target), expected.fresh);
        }
        assert_holds(history.look_up_move(&context, mover, child).unwrap(), expected.real);
    }
}

#[test]
fn a_move_that_repeats_gains_nothing() {
    let game = game("0-0-0-0-1-0-0-0-1-1-0-1-0-0-S", "E c A e C");
    assert_gains(&game, "a", Gains { fresh: 4, real: 0 });
}

#[test]
fn a_gain_is_lost_if_the_defender_can_force_a_repetition() {
    assert_gains(&blocked_game(), "B", Gains { fresh: 2, real: 0 });
}

#[test]
fn the_mover_can_be_saved_by_a_repetition() {
    let game = game("0-0-0-0-0-1-0-1-0-1-1-1-0-0-S", "F e A a");
    assert_gains(&game, "C", Gains { fresh: -5, real: 0 });
}

#[test]
fn a_blocked_attacker_may_still_gain_less() {
    let game = game("0-1-1-0-0-0-0-0-1-0-0-0-0-0-S", "B c D d F b A f");
    assert_gains(&game, "A", Gains { fresh: 3, real: 1 });
}

#[test]
fn the_converting_move_avoids_the_history() {
    let game = game("0-1-1-0-0-0-0-0-1-0-0-0-0-0-S", "B c D d F b A f");
    let solver = solver(MOST_SEEDS);
    let context = solver.context(&NeverStops);
    let mut prover = Prover::new(&context);

    let column = History::of(&game).converting_move(&mut prover, 3).unwrap();
    assert_eq!(column, Some(child(&context, &game, "B").column));
    assert_eq!(History::of(&blocked_game()).converting_move(&mut prover, 1).unwrap(), None);
}

#[test]
fn only_a_gain_that_an_earlier_position_matches_may_be_blocked() {
    let game = blocked_game();
    let solver = solver(MOST_SEEDS);
    let context = solver.context(&NeverStops);
    let may_block = |history: History<'_>, gain| history.may_block(&context, Side::South, gain);

    // The best of these positions gives South 4, and the worst gives North 4.
    let history = History::of(&game);
    assert!(may_block(history, 4).unwrap());
    assert!(!may_block(history, 5).unwrap());
    assert!(may_block(history, -4).unwrap());
    assert!(!may_block(history, -5).unwrap());
    assert!(!may_block(history, 0).unwrap());
    assert!(!may_block(History::EMPTY, 1).unwrap());
}
