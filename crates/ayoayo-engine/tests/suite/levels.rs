use std::collections::HashSet;

use ayoayo::{BySide, Event, Game, Side};
use ayoayo_engine::{Engine, Level, Limits, Stopwatch};

use crate::common::scattered;

fn play(levels: BySide<u8>, seed: u64, engine: &mut Engine) -> Game {
    let mut game = Game::default();
    while game.outcome().is_none() {
        let level = Level::new(levels[game.position().turn()]).unwrap();
        let choice = engine.choose(&game, level, seed, &Stopwatch::start()).unwrap();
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
    for (low, high) in [(1, 3), (3, 5), (5, 7)] {
        let wins = (0..40).filter(|&seed| {
            let side = Side::ALL[seed as usize % 2];
            let levels = BySide::from_fn(|it| if it == side { high } else { low });
            play(levels, seed, &mut engine).outcome().unwrap().winner == Some(side)
        });
        let wins = wins.count();
        assert!(wins >= 26, "level {high} won {wins} of 40 against level {low}");
    }
}

#[test]
fn levels_are_one_to_eight() {
    assert_eq!(
        [0, 1, 8, 9].map(|n| Level::new(n).map(Level::number)),
        [None, Some(1), Some(8), None]
    );
}

#[test]
fn the_top_level_varies_only_among_best_moves() {
    let mut engine = Engine::with_hash(1).unwrap();
    let mut varied = 0;
    for opening in ["A", "B", "C", "D", "E", "F", "Ca", "Cf", "Cd", "Ba", "Bb", "Ea"] {
        let mut game = Game::default();
        game.play_list(opening).unwrap();
        let all = engine.analyse(&game, Limits::depth(1), &Stopwatch::start()).unwrap();
        let best: HashSet<_> =
            all.moves.iter().filter(|it| it.value == all.value).map(|it| it.hole).collect();
        let mut choose =
            |seed| engine.choose(&game, Level::TOP, seed, &Stopwatch::start()).unwrap();
        let chosen: HashSet<_> = (0..30).map(|seed| choose(seed).best().unwrap().hole).collect();
        assert_eq!(chosen, best);
        varied += usize::from(best.len() > 1);
    }
    assert!(varied > 0);
}

#[test]
fn a_low_level_misses_a_capture_more_often_after_a_long_relay() {
    let (mut engine, mut rng) = (Engine::with_hash(1).unwrap(), fastrand::Rng::with_seed(3));
    let (mut found, mut offered) = ([0; 2], [0; 2]);
    for seed in 0..4000 {
        let position = scattered(Default::default(), 24, &mut rng);
        let mut captures = position.successors().filter(|(_, after)| after.stores().south > 0);
        let (Some((only, _)), None) = (captures.next(), captures.next()) else { continue };
        let mut laps = 0;
        position
            .play_with(only, |event| laps += usize::from(matches!(event, Event::Lift { .. })))
            .unwrap();
        let choice =
            engine.choose(&position.into(), Level::new(1).unwrap(), seed, &Stopwatch::start());
        offered[usize::from(laps > 3)] += 1;
        found[usize::from(laps > 3)] += usize::from(choice.unwrap().best().unwrap().hole == only);
    }
    let [short, long] = [0, 1].map(|at| 100 * found[at] / offered[at]);
    assert!(short > long + 15, "{short}% of short relays, {long}% of long ones");
}
