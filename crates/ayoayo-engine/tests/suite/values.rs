//! More depth, more nodes and more tables never turn a right value into a wrong one.

use ayoayo::{Game, Rules, Variant};
use ayoayo_engine::{Analysis, Engine, Limits, Stopwatch, Value};

use crate::common::small_engine;
use crate::endings::{Ending, endings, near_the_end};

/// An engine with no tables, one with tables that these endings lead into, and one whose tables
/// hold them all.
fn engines(rules: Rules) -> [Engine; 3] {
    [0, 4, 9].map(|table_seeds| {
        let mut engine = small_engine();
        engine.use_tables(table_seeds > 0);
        engine.prepare(rules, table_seeds, &Stopwatch::start()).unwrap();
        engine
    })
}

#[track_caller]
fn assert_no_false_claim(analysis: &Analysis, ending: &Ending) {
    let game = &ending.game;
    let shown = format!("{:?} {}: {analysis:?}", game.positions()[0], game.move_list());
    if let Value::Exact(value) = analysis.value {
        assert_eq!(value, ending.value(), "{shown}");
        assert_eq!(value, ending.value_after(analysis.best().unwrap().hole), "{shown}");
    }
    for valued in &analysis.moves {
        if let Value::Exact(value) = valued.value {
            assert_eq!(value, ending.value_after(valued.hole), "{shown}");
        }
    }
}

#[test]
fn small_endings_have_the_values_of_minimax_with_any_tables() {
    let mut rule_sets: Vec<Rules> = Variant::ALL.iter().map(|&variant| variant.into()).collect();
    for with_option in ["jerin,skip=lap", "twos-and-threes,grand-slam=allowed"] {
        rule_sets.push(with_option.parse().unwrap());
    }
    for rules in rule_sets {
        let endings = endings(rules, 12, 1);
        for mut engine in engines(rules) {
            // The small limits come first, since the large one builds more tables.
            for nodes in [1, 30, 1_000, 200_000] {
                for ending in &endings {
                    let limits = Limits::nodes(nodes);
                    let best = engine.search(&ending.game, limits, &Stopwatch::start()).unwrap();
                    let all = engine.analyse(&ending.game, limits, &Stopwatch::start()).unwrap();
                    assert_no_false_claim(&best, ending);
                    assert_no_false_claim(&all, ending);
                    let is_proved = best.value.is_exact()
                        && all.moves.iter().all(|valued| valued.value.is_exact());
                    assert!(is_proved || nodes < 200_000, "{:?}", ending.game.positions());
                }
            }
        }
    }
}

#[test]
fn a_move_that_ends_the_game_is_exact_at_any_depth() {
    let mut rng = fastrand::Rng::with_seed(2);
    for &variant in Variant::ALL {
        let mut engines = engines(variant.into());
        let mut checked = 0;
        while checked < 20 {
            let position = near_the_end(variant.into(), &mut rng);
            for (hole, after) in position.successors() {
                let Some(outcome) = after.outcome() else { continue };
                checked += 1;
                for (engine, depth) in engines.iter_mut().zip([1, 2, 5]) {
                    let limits = Limits::depth(depth);
                    let all =
                        engine.analyse(&position.into(), limits, &Stopwatch::start()).unwrap();
                    let valued = all.moves.iter().find(|valued| valued.hole == hole).unwrap();
                    let margin = outcome.score.lead(position.turn());
                    assert_eq!(valued.value, Value::Exact(margin), "{hole} in {position:?}");
                }
            }
        }
    }
}

#[test]
fn an_inexact_table_never_decides() {
    let mut game = Game::new(Variant::Oware.into());
    game.play_list("EbAfCaEdDdFfBcBfEdFbCeFaAcBdA").unwrap();
    let mut engine = small_engine();
    engine.prepare(game.rules(), 12, &Stopwatch::start()).unwrap();
    for limits in [Limits::depth(1), Limits::depth(12), Limits::nodes(300_000)] {
        let all = engine.analyse(&game, limits, &Stopwatch::start()).unwrap();
        let value_after =
            |letter| all.moves.iter().find(|valued| valued.hole.letter() == letter).unwrap().value;
        // They end the game at 33-15 and 30-18.
        assert_eq!(['e', 'f'].map(value_after), [Value::Exact(18), Value::Exact(12)]);
        let best = engine.search(&game, limits, &Stopwatch::start()).unwrap();
        assert!(best.value.hundredths() >= 1800, "{best:?}");
    }
    let all = engine.analyse(&game, Limits::nodes(300_000), &Stopwatch::start()).unwrap();
    assert!(all.moves.iter().all(|valued| valued.value.is_exact()), "{all:?}");
}

#[test]
fn a_choice_that_ends_the_game_does_not_prove_that_it_is_best() {
    let mut game = Game::new(Variant::Oware.into());
    game.play_list("EbAfCaEdDdFfBcBfEdFbCeFaAcBdA").unwrap();
    let best = Engine::new().unwrap().search(&game, Limits::depth(1), &Stopwatch::start()).unwrap();
    assert_eq!([best.moves[0].value, best.value], [Value::Exact(18), Value::Estimate(1800)]);
}

#[test]
fn an_exact_value_is_listed_before_an_equal_estimate() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut engine = small_engine();
    engine.use_tables(false);
    let mut ties = 0;
    // About one position in 800 has such a tie.
    for _ in 0..30_000 {
        let game = Game::from(near_the_end(Variant::Oware.into(), &mut rng));
        let all = engine.analyse(&game, Limits::depth(4), &Stopwatch::start()).unwrap();
        for pair in all.moves.windows(2) {
            let earlier = pair[0].value;
            let later = pair[1].value;
            let is_tie = earlier.hundredths() == later.hundredths();
            if is_tie && earlier.is_exact() != later.is_exact() {
                ties += 1;
                assert!(earlier.is_exact(), "{:?}: {all:?}", game.position());
            }
        }
    }
    assert!(ties >= 20, "only {ties} ties");
}
