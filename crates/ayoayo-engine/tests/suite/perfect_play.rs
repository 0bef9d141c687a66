//! In an ending that tables cover, the engine gets all that they promise.

use ayoayo::{Game, Hole, Side};
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Engine, Limits, Stopwatch, Value};

use crate::common::{random_move, scattered, small_engine, tables};

/// Keeps to the best value, and puts off every capture that it can.
fn stubborn_move(game: &Game, tables: &Tables, rng: &mut fastrand::Rng) -> Option<Hole> {
    let mover = game.position().turn();
    let mut options = Vec::new();
    for (hole, after) in game.position().successors() {
        let next_gain = tables.gain(&after).unwrap().unwrap();
        let gain = if after.turn() == mover { next_gain } else { -next_gain };
        let margin = after.stores().lead(mover) + gain;
        let repeats = game.positions().contains(&after);
        let preference = (margin, repeats, after.seeds_on_board(), rng.u32(..));
        options.push((preference, hole));
    }
    options.into_iter().max_by_key(|&(preference, _)| preference).map(|(_, hole)| hole)
}

#[test]
fn from_the_tables_it_ends_on_their_value_or_better() {
    let mut rng = fastrand::Rng::with_seed(8);
    for rules in ["ayoayo", "endodoi", "awari", "kalah"] {
        let tables = tables(rules, 9);
        let mut engine = small_engine();
        engine.set_tables(tables.clone());
        for round in 0..60 {
            let start = scattered(tables.rules(), rng.u8(3..=9), &mut rng);
            let mut game = Game::from(start);
            let side = Side::ALL[round % 2];
            let souths_gain = tables.gain(&start).unwrap().unwrap();
            let value = if side == Side::South { souths_gain } else { -souths_gain };
            while game.outcome().is_none() {
                let hole = if game.position().turn() == side {
                    let analysis =
                        engine.search(&game, Limits::depth(1), &Stopwatch::start()).unwrap();
                    assert!(
                        matches!(analysis.value, Value::Exact(now) if now >= value),
                        "{game:?}"
                    );
                    analysis.best().map(|best| best.hole)
                } else if round % 6 < 4 {
                    stubborn_move(&game, &tables, &mut rng)
                } else {
                    random_move(&game, &mut rng)
                };
                game.play(hole.unwrap()).unwrap();
            }
            assert!(game.score().lead(side) >= value, "{game:?}");
            assert!(game.moves().len() < 1000, "it stalls in {game:?}");
        }
    }
}

#[test]
fn with_no_tables_it_builds_its_own_and_proves_small_endings() {
    let mut rng = fastrand::Rng::with_seed(9);
    let full = tables("ayoayo", 9);
    let mut engine = small_engine();
    for _ in 0..20 {
        let position = scattered(full.rules(), 9, &mut rng);
        let analysis =
            engine.search(&position.into(), Limits::nodes(1_000_000), &Stopwatch::start());
        assert_eq!(analysis.unwrap().value, Value::Exact(full.gain(&position).unwrap().unwrap()));
    }
}

#[test]
fn a_new_engine_heads_for_a_capture_as_one_with_tables_does() {
    let mut rng = fastrand::Rng::with_seed(11);
    let full = tables("awari", 5);
    let mut with_tables = small_engine();
    with_tables.set_tables(full.clone());
    let mut compared = 0;
    for _ in 0..150 {
        let position = scattered(full.rules(), 5, &mut rng);
        let choice = |engine: &mut Engine| {
            let analysis =
                engine.search(&position.into(), Limits::nodes(2_000_000), &Stopwatch::start());
            analysis.unwrap().best().map(|best| best.hole)
        };
        let Some(hole) = choice(&mut small_engine()) else { continue };
        let is_quiet = position.play(hole).unwrap().seeds_on_board() == 5;
        if is_quiet && full.gain(&position).unwrap() > Some(0) {
            assert_eq!(Some(hole), choice(&mut with_tables), "{position}");
            compared += 1;
        }
    }
    assert!(compared >= 20, "{compared}");
}
