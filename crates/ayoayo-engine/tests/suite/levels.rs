//! Each level's strength, and how its move is asked for.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use ayoayo::{BySide, Event, Game, Hole, Position, Side, Variant};
use ayoayo_engine::{Analysis, Engine, Host, Level, Limits, Stopwatch, Value};

use crate::common::{Impatient, best_hole, game, scattered, small_engine};

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn choose(engine: &mut Engine, game: &Game, level: Level, seed: u64) -> Hole {
    best_hole(&engine.choose(game, level, seed, &Stopwatch::start()).unwrap())
}

fn play(levels: BySide<u8>, seed: u64, engine: &mut Engine) -> Game {
    let mut game = Game::default();
    while game.outcome().is_none() {
        let hole = choose(engine, &game, level(levels[game.position().turn()]), seed);
        game.play(hole).unwrap();
    }
    game
}

#[test]
fn a_seed_repeats_a_game_and_another_varies_it() {
    let levels = BySide { south: 2, north: 6 };
    let mut engine = small_engine();
    let [first, other, again] = [7, 8, 7].map(|seed| play(levels, seed, &mut engine));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn higher_levels_beat_lower_ones() {
    let mut engine = small_engine();
    for (low, high) in [(1, 3), (3, 5), (5, 7)] {
        let mut wins = 0;
        for seed in 0..40 {
            let stronger = Side::ALL[seed as usize % 2];
            let levels = BySide::from_fn(|side| if side == stronger { high } else { low });
            if play(levels, seed, &mut engine).outcome().unwrap().winner == Some(stronger) {
                wins += 1;
            }
        }
        assert!(wins >= 26, "level {high} won {wins} of 40 against level {low}");
    }
}

#[test]
fn levels_are_one_to_eight() {
    let numbers = [0, 1, 8, 9].map(|number| Level::new(number).map(Level::number));
    assert_eq!(numbers, [None, Some(1), Some(8), None]);
}

#[test]
fn the_top_level_varies_only_among_best_moves() {
    let mut engine = small_engine();
    let mut varied = 0;
    for opening in ["A", "B", "C", "D", "E", "F", "Ca", "Cf", "Cd", "Ba", "Bb", "Ea"] {
        let mut game = Game::default();
        game.play_list(opening).unwrap();
        let all = engine.analyse(&game, Limits::depth(1), &Stopwatch::start()).unwrap();
        let equal_moves = all.moves.iter().filter(|valued| valued.value == all.value);
        let best: HashSet<_> = equal_moves.map(|valued| valued.hole).collect();
        let mut chosen = HashSet::new();
        for seed in 0..30 {
            chosen.insert(choose(&mut engine, &game, Level::TOP, seed));
        }
        assert_eq!(chosen, best);
        varied += usize::from(best.len() > 1);
    }
    assert!(varied > 0);
}

#[test]
fn the_top_level_does_not_put_off_a_gain_for_variety() {
    // C and D both gain 4 and take nothing yet, but C is the longer way.
    let game = game("ayoayo", "0-0-2-1-0-0-0-0-0-0-1-0-0-0-S", "");
    for seed in 0..8 {
        let limits = Limits::nodes(3_000);
        let choice =
            small_engine().choose_within(&game, Level::TOP, limits, seed, &Stopwatch::start());
        let choice = choice.unwrap();
        assert_eq!(choice.value, Value::Exact(4));
        assert_eq!(best_hole(&choice).letter(), 'D', "seed {seed}");
    }
}

#[test]
fn the_top_level_does_not_vary_in_tables_that_it_has_just_built() {
    let mut rng = fastrand::Rng::with_seed(5);
    let limits = Limits::nodes(20_000);
    let clock = Stopwatch::start();
    let mut built_for_equal_moves = 0;
    for seed in 0..400 {
        let game = Game::from(scattered(Variant::Awari.into(), 5, &mut rng));
        let mut searcher = small_engine();
        let first_choice = searcher.search(&game, limits, &clock).unwrap();
        let mut chooser = small_engine();
        let choice = chooser.choose_within(&game, Level::TOP, limits, seed, &clock).unwrap();
        if searcher.table_seeds(game.rules()) < 5 && chooser.table_seeds(game.rules()) == 5 {
            assert_eq!(choice.moves, first_choice.moves, "{}", game.position());
            built_for_equal_moves += 1;
        }
    }
    assert!(built_for_equal_moves >= 5, "{built_for_equal_moves}");
}

fn laps(position: Position, hole: Hole) -> usize {
    let mut laps = 0;
    let count_lap = |event| laps += usize::from(matches!(event, Event::Lift { .. }));
    position.play_with(hole, count_lap).unwrap();
    laps
}

#[derive(Default)]
struct Captures {
    offered: u32,
    found: u32,
}

#[test]
fn a_low_level_misses_a_capture_more_often_after_a_long_relay() {
    let mut engine = small_engine();
    let mut rng = fastrand::Rng::with_seed(3);
    let mut short_relays = Captures::default();
    let mut long_relays = Captures::default();
    for seed in 0..4000 {
        let position = scattered(Default::default(), 24, &mut rng);
        let captures: Vec<_> =
            position.successors().filter(|(_, after)| after.stores().south > 0).collect();
        let [(only, _)] = captures[..] else { continue };
        let tally = if laps(position, only) > 3 { &mut long_relays } else { &mut short_relays };
        tally.offered += 1;
        if choose(&mut engine, &position.into(), level(1), seed) == only {
            tally.found += 1;
        }
    }
    let [short, long] = [short_relays, long_relays].map(|tally| 100 * tally.found / tally.offered);
    assert!(short > long + 15, "{short}% of short relays, {long}% of long ones");
}

/// Keeps every report of progress.
#[derive(Default)]
struct Listener {
    reports: Mutex<Vec<Analysis>>,
}

impl Host for Listener {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn progress(&self, analysis: &Analysis) {
        self.reports.lock().unwrap().push(analysis.clone());
    }
}

/// A game with no tables, in which a search soon proves that several moves are equally good.
fn ending_with_equal_moves() -> Game {
    game("jerin", "1-0-1-1-0-0-0-0-1-1-0-3-24-16-S", "")
}

#[test]
fn the_last_report_is_the_choice_and_no_report_goes_back() {
    let mut engine = small_engine();
    let mut top_choices = HashSet::new();
    for game in [Game::default(), ending_with_equal_moves()] {
        for level in Level::all() {
            for seed in 0..8 {
                let host = Listener::default();
                let choice =
                    engine.choose_within(&game, level, Limits::default(), seed, &host).unwrap();
                let reports = host.reports.into_inner().unwrap();
                assert_eq!(reports.last(), Some(&choice), "{level}");
                assert!(reports.is_sorted_by_key(|report| report.depth), "{level}");
                assert!(reports.is_sorted_by_key(|report| report.nodes), "{level}");
                if level == Level::TOP {
                    assert!(choice.value.is_exact(), "with no limit it goes on to a proof");
                    top_choices.insert((game.rules(), best_hole(&choice)));
                }
            }
        }
    }
    assert!(top_choices.len() > 2, "the ending has no equal moves");
}

#[test]
fn both_searches_of_the_top_level_keep_to_one_limit() {
    let game = ending_with_equal_moves();
    let clock = Stopwatch::start();
    let proof = small_engine().search(&game, Limits::default(), &clock).unwrap();
    let limits = Limits::nodes(proof.nodes + 3);
    let choice = small_engine().choose_within(&game, Level::TOP, limits, 0, &clock).unwrap();
    assert_eq!(choice.value, proof.value);
    assert_eq!(Some(choice.nodes), limits.nodes);
}

#[test]
fn a_level_that_searches_stops_at_once_with_a_move() {
    for &variant in Variant::ALL {
        let game = Game::new(variant.into());
        for level in [level(7), Level::TOP] {
            let choice =
                small_engine().choose_within(&game, level, Limits::default(), 0, &Impatient);
            let choice = choice.unwrap();
            assert_eq!(choice.nodes, 0, "{level} of {variant}");
            assert!(game.position().play(best_hole(&choice)).is_ok());
        }
    }
}

#[test]
fn a_lower_level_does_not_depend_on_its_limits_or_on_earlier_searches() {
    let game = Game::new(Variant::Kalah.into());
    let clock = Stopwatch::start();
    let mut used = small_engine();
    for level in Level::all().filter(|&level| level < Level::TOP) {
        used.analyse(&game, Limits::nodes(5_000), &clock).unwrap();
        let within = used.choose_within(&game, level, Limits::nodes(1), 4, &clock);
        assert_eq!(within, small_engine().choose(&game, level, 4, &clock), "{level}");
    }
}

#[test]
fn no_level_has_a_move_or_a_report_in_a_finished_game() {
    let game = game("ayoayo", "0-0-0-1-0-0-2-1-0-0-0-1-26-17-N", "b");
    let host = Listener::default();
    for level in Level::all() {
        let choice = small_engine().choose(&game, level, 0, &host).unwrap();
        assert_eq!(choice.value, Value::Exact(4));
        assert_eq!(choice.best(), None);
    }
    assert!(host.reports.into_inner().unwrap().is_empty());
}

#[test]
#[expect(deprecated, reason = "programs written for a release call it")]
fn vary_is_the_top_level() {
    let game = ending_with_equal_moves();
    let limits = Limits::nodes(100_000);
    let clock = Stopwatch::start();
    for seed in 0..8 {
        let choice = small_engine().choose_within(&game, Level::TOP, limits, seed, &clock);
        assert_eq!(small_engine().vary(&game, limits, seed, &clock), choice);
    }
}
