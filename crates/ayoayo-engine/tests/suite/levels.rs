use ayoayo::{BySide, Game, Side};
use ayoayo_engine::{Engine, Level, Stopwatch};

fn play(levels: BySide<u8>, seed: u64, engine: &mut Engine) -> Game {
    let mut game = Game::default();
    while game.outcome().is_none() {
        let level = Level::new(levels[game.position().turn()]).unwrap();
        let choice = engine.choose(&game, level, seed, &Stopwatch::start());
        game.play(choice.best().unwrap().hole).unwrap();
    }
    game
}

#[test]
fn a_seed_repeats_a_game_and_another_varies_it() {
    let (levels, mut engine) = (BySide { south: 2, north: 6 }, Engine::with_hash(1).unwrap());
    let [first, other, again] = [7, 8, 7].map(|seed| play(levels, seed, &mut engine));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn higher_levels_beat_lower_ones() {
    let mut engine = Engine::with_hash(1).unwrap();
    for (south, north) in [(1, 3), (3, 5)] {
        let games = (0..40).map(|seed| play(BySide { south, north }, seed, &mut engine));
        let wins = games.filter(|game| game.outcome().unwrap().winner == Some(Side::North)).count();
        assert!(wins >= 28, "level {north} won {wins} of 40 against level {south}");
    }
}

#[test]
fn levels_are_one_to_eight() {
    assert_eq!(
        [0, 1, 8, 9].map(|n| Level::new(n).map(Level::number)),
        [None, Some(1), Some(8), None]
    );
}
