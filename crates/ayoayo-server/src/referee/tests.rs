//! Takebacks at chosen times, which a real server could only reach by sleeping.

use serde_json::{Value, from_value, json};

use super::*;

const LIFE: Duration = Duration::from_secs(60);

/// Each side has 60 seconds, and 10 more for each move. All the moves are made at time 0.
fn game_after(rules: &str, letters: &str) -> Match {
    let control = from_value(json!({ "total": 60, "increment": 10 })).unwrap();
    let mut game = Match::new(rules.parse().unwrap(), Some(control), LIFE).unwrap();
    game.seat(Side::South, "south", None, LIFE).unwrap();
    game.seat(Side::North, "north", None, LIFE).unwrap();
    for (ply, letter) in letters.chars().enumerate() {
        let side = Hole::from_letter(letter).unwrap().side();
        game.play(side, &Move { ply, letter: letter.into(), revision: None }, 0).unwrap();
    }
    game
}

/// Gives the time that each side then has.
fn take_back(game: &mut Match, asker: Side, now: u64) -> Value {
    let action = from_value(json!({ "action": "takeback" })).unwrap();
    game.act(asker, &action, now, LIFE).unwrap();
    game.act(!asker, &action, now, LIFE).unwrap();
    json!(game.view(now))["clock"]["left"].clone()
}

#[test]
fn a_takeback_returns_just_the_increments_that_its_moves_earned() {
    for (rules, letters, asker, south, north) in [
        ("oware", "A", Side::South, 60_000, 60_000),
        ("oware", "Aa", Side::South, 60_000, 60_000),
        ("oware", "AaB", Side::South, 60_000, 60_000),
        ("oware", "AaB", Side::North, 60_000, 60_000),
        ("oware", "AaBbCc", Side::North, 80_000, 70_000),
        ("oware", "AaBbCc", Side::South, 70_000, 70_000),
        // C and c each earn another move. Of these four, only the last is made on the clock.
        ("kalah", "CAca", Side::North, 60_000, 60_000),
        ("kalah", "CAca", Side::South, 60_000, 60_000),
        // B earns another move, so South makes two on the clock.
        ("kalah", "AaBC", Side::South, 70_000, 60_000),
        ("kalah", "AaBC", Side::North, 60_000, 60_000),
    ] {
        let mut game = game_after(rules, letters);
        let left = take_back(&mut game, asker, 0);
        assert_eq!(left, json!({ "south": south, "north": north }), "{rules} {letters} {asker:?}");
    }
}

#[test]
fn a_takeback_returns_no_thinking_time_and_ends_no_game() {
    for (unspent, after) in [(30_000, 20_000), (5_000, 1_000), (400, 400)] {
        let mut game = game_after("oware", "AaBb");
        let now = game.deadline().unwrap() - unspent;
        assert_eq!(take_back(&mut game, Side::South, now)["south"], after);
        assert!(!game.is_out_of_time(now));
    }
}
