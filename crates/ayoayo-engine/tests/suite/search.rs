//! The search's values, lines and limits.

use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use ayoayo::{Game, Side, Variant};
use ayoayo_engine::{Engine, Evaluation, Limits, Stopwatch, Value};

use crate::common::{
    Impatient, TickingClock, best_hole, brute_force, brute_move, game, play_at_random, scattered,
    small_engine,
};

#[test]
fn exact_values_are_those_of_trying_every_line() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut engine = small_engine();
    for &variant in Variant::ALL {
        let mut checked = 0;
        for _ in 0..300 {
            let mut game = Game::from(scattered(variant.into(), rng.u8(2..7), &mut rng));
            play_at_random(&mut game, rng.u8(..12).into(), &mut rng);
            let Some(value) = brute_force(&mut game, &mut 5_000) else { continue };
            let limits = Limits::nodes(1_000_000);
            let best = engine.search(&game, limits, &Stopwatch::start()).unwrap();
            let all = engine.analyse(&game, limits, &Stopwatch::start()).unwrap();
            assert_eq!([best.value, all.value], [Value::Exact(value); 2], "{game:?}");
            assert_eq!(all.moves.len(), game.legal_moves().len());
            for valued in all.moves.iter().chain(&best.moves) {
                let value = brute_move(&mut game, valued.hole, &mut 5_000).unwrap();
                assert_eq!(valued.value, Value::Exact(value), "{} in {game:?}", valued.hole);
            }
            checked += usize::from(game.outcome().is_none());
        }
        assert!(checked >= 10, "only {checked} positions of {variant}");
    }
}

#[test]
fn a_repetition_of_the_game_so_far_is_seen() {
    let mut game = game("ayoayo", "0-1-2-0-1-0-1-1-0-0-0-0-0-0-S", "CbFaDcEeFdAaCeEc");
    let repeating = game.undo().unwrap();
    let value_in = |game: &Game| {
        let analysis =
            Engine::new().unwrap().analyse(game, Limits::depth(30), &Stopwatch::start()).unwrap();
        analysis
            .moves
            .into_iter()
            .find(|valued| valued.hole == repeating)
            .unwrap()
            .value
            .hundredths()
    };
    assert_eq!(value_in(&game), 0);
    assert_ne!(value_in(&Game::from(game.position())), 0);
}

#[test]
fn every_limit_ends_the_search_with_a_legal_line() {
    for &variant in Variant::ALL {
        let game = Game::new(variant.into());
        let mut engine = Engine::new().unwrap();
        engine.use_book(false);
        engine.use_tables(false);
        let clock = TickingClock::default();
        let by_depth = engine.search(&game, Limits::depth(6), &clock).unwrap();
        assert_eq!(by_depth.depth, 6);
        let by_nodes = engine.analyse(&game, Limits::nodes(3000), &clock).unwrap();
        assert_eq!(by_nodes.nodes, 3000);
        let clock = TickingClock::default();
        let by_time =
            engine.search(&game, Limits::time(Duration::from_millis(20)), &clock).unwrap();
        assert!((20..25).contains(&clock.0.load(Relaxed)));
        let stopped = engine.search(&game, Limits::default(), &Impatient).unwrap();
        assert_eq!(stopped.depth, 1);
        engine.set_threads(NonZeroUsize::new(3).unwrap());
        let shared = engine.search(&game, Limits::depth(10), &clock).unwrap();
        for analysis in [by_depth, by_nodes, by_time, stopped, shared] {
            let best = analysis.best().unwrap();
            assert_eq!(best.line[0], best.hole);
            let mut game = game.clone();
            for &hole in &best.line {
                game.play(hole).unwrap();
            }
        }
    }
}

#[test]
fn a_finished_game_has_its_margin_and_no_move() {
    let game = game("ayoayo", "0-0-0-1-0-0-2-1-0-0-0-1-26-17-N", "b");
    let analysis =
        Engine::new().unwrap().search(&game, Limits::default(), &Stopwatch::start()).unwrap();
    assert_eq!(analysis.value, Value::Exact(4));
    assert_eq!(analysis.best(), None);
}

#[test]
fn many_threads_can_search_a_position_where_every_move_ends_the_game() {
    let game = game("oware", "0-0-0-0-2-1-1-0-0-0-1-1-24-18-S", "");
    let mut engine = small_engine();
    engine.use_tables(false);
    engine.set_threads(NonZeroUsize::new(4).unwrap());
    let analysis = engine.search(&game, Limits::depth(4), &Stopwatch::start()).unwrap();
    let value = brute_force(&mut game.clone(), &mut 3).expect("both moves end the game");
    assert_eq!(analysis.value, Value::Exact(value));
}

#[test]
fn values_print_as_exact_or_estimated() {
    let values = [Value::Exact(4), Value::Exact(0), Value::Estimate(-365), Value::Estimate(-4)];
    assert_eq!(values.map(|value| value.to_string()), ["+4", "0", "-3.7", "+0.0"]);
}

#[test]
fn building_tables_counts_toward_the_time() {
    let game = game("ayoayo", "3-2-0-1-5-2-1-0-4-3-1-2-12-12-S", "");
    let clock = TickingClock::default();
    let limits = Limits::time(Duration::from_millis(200));
    assert!(Engine::new().unwrap().search(&game, limits, &clock).unwrap().best().is_some());
    assert!((200..220).contains(&clock.0.load(Relaxed)));
}

#[test]
fn the_book_is_exact_after_every_first_move_and_can_be_left_shut() {
    let mut engine = Engine::new().unwrap();
    for (first, value) in [("A", -4), ("B", 2), ("C", 6), ("D", -2), ("E", -10), ("F", -2)] {
        let mut game = Game::default();
        game.play_list(first).unwrap();
        engine.use_book(true);
        let analysis = engine.analyse(&game, Limits::depth(1), &Stopwatch::start()).unwrap();
        assert_eq!(analysis.value, Value::Exact(-value));
        engine.use_book(false);
        let searched = engine.search(&game, Limits::depth(1), &Stopwatch::start()).unwrap();
        assert!(!searched.value.is_exact());
    }
}

fn engine_with_only(evaluation: Evaluation) -> Engine {
    let mut engine = small_engine();
    engine.set_evaluation(evaluation);
    engine.use_book(false);
    engine.use_tables(false);
    engine
}

#[test]
fn each_network_beats_counting_seeds() {
    let mut learned = engine_with_only(Evaluation::Learned);
    let mut simple = engine_with_only(Evaluation::Simple);
    for &variant in Variant::ALL {
        let mut margin = 0;
        for (seed, learned_side) in (0..20).flat_map(|seed| Side::ALL.map(|side| (seed, side))) {
            let mut game = Game::new(variant.into());
            play_at_random(&mut game, 4, &mut fastrand::Rng::with_seed(seed));
            while game.outcome().is_none() {
                let is_learned = game.position().turn() == learned_side;
                let engine = if is_learned { &mut learned } else { &mut simple };
                let analysis = engine.search(&game, Limits::nodes(200), &Stopwatch::start());
                game.play(best_hole(&analysis.unwrap())).unwrap();
            }
            margin += game.score().lead(learned_side);
        }
        assert!(margin > 40, "{variant}: {margin} seeds over 40 games");
    }
}
