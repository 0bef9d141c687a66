//! A review's losses, its turning point and its notes.

use ayoayo::record::{Reader, Record};
use ayoayo::{EarlyEnd, Game, Side};
use ayoayo_engine::review::{Review, Severity};
use ayoayo_engine::{Engine, Limits, Stopwatch, Value};

use crate::common::{play_at_random, scattered, small_engine, tables};

fn review(game: &Game, engine: &mut Engine) -> Review {
    Review::of(game, engine, Limits::nodes(500_000), &Stopwatch::start()).unwrap()
}

#[test]
fn exact_losses_add_up_to_the_distance_from_perfect_play() {
    let mut rng = fastrand::Rng::with_seed(10);
    for rules in ["ayoayo", "kalah", "awari"] {
        let tables = tables(rules, 8);
        let mut engine = small_engine();
        engine.set_tables(tables.clone());
        for _ in 0..20 {
            let start = scattered(tables.rules(), 8, &mut rng);
            let mut game = Game::from(start);
            play_at_random(&mut game, usize::MAX, &mut rng);
            let review = review(&game, &mut engine);
            let value = tables.gain(&start).unwrap().unwrap();
            let [Value::Exact(south), Value::Exact(north)] =
                Side::ALL.map(|side| review.total_loss(side))
            else {
                panic!("an estimate in {game:?}");
            };
            let margin = game.score().lead(Side::South);
            assert_eq!(value - south + north, margin, "{game:?}");
            assert!(review.turning_point().is_some() || value.signum() == margin.signum());
        }
    }
}

#[test]
fn notes_are_added_once_and_read_back() {
    let mut game = Game::default();
    game.play_list("Ea").unwrap();
    game.end_early(EarlyEnd::Resignation(Side::South)).unwrap();
    let review = review(&game, &mut Engine::new().unwrap());
    assert_eq!(review.moves.len(), 2);
    assert_eq!(review.moves[0].severity(), Some(Severity::Blunder));
    let mut record = Record::new(&game);
    review.annotate(&mut record).unwrap();
    let text = record.to_string();
    assert!(text.contains("E??") && text.contains("Loses 16: -10 instead of +6 with C."), "{text}");
    let mut read = Reader::new(text.as_bytes(), game.rules()).next().unwrap().unwrap().record;
    review.annotate(&mut read).unwrap();
    assert_eq!(read.game(), &game);
    assert_eq!(read.to_string(), text);
}

#[test]
fn a_turning_point_is_exact_only_if_the_moves_from_it_on_are() {
    let mut game = Game::new("oware".parse().unwrap());
    game.play_list("FfBe").unwrap();
    let limits = Limits::nodes(1_000);
    let guessed = Review::of(&game, &mut Engine::new().unwrap(), limits, &Stopwatch::start());
    assert!(!guessed.unwrap().is_turning_point_exact());

    let mut game = Game::default();
    game.play_list("Ea").unwrap();
    assert!(review(&game, &mut Engine::new().unwrap()).is_turning_point_exact());
}

#[test]
fn what_the_last_moves_save_goes_into_exact_tables_only() {
    let mut rng = fastrand::Rng::with_seed(3);
    // One search of 20,000 nodes can afford tables to 5 seeds.
    for (rules, table_seeds) in [("kalah", 7..=10), ("oware", 0..=5)] {
        let mut game = Game::from(scattered(rules.parse().unwrap(), 20, &mut rng));
        play_at_random(&mut game, usize::MAX, &mut rng);
        let mut engine = small_engine();
        Review::of(&game, &mut engine, Limits::nodes(20_000), &Stopwatch::start()).unwrap();
        let built = engine.table_seeds(game.rules());
        assert!(table_seeds.contains(&built), "{rules}: {built}");
    }
}
