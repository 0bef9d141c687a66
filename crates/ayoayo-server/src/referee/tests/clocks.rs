//! Time controls, the delay, flag fall, and what a takeback does to the clock.

use std::time::Duration;

use super::*;

/// An opening move of Oware is five steps: a lift and four drops.
const DELAY: u64 = 1750;

/// South's clock runs from `DELAY`.
fn running_game(time_control: TimeControl) -> OnlineGame {
    let mut game = timed_game("oware", time_control);
    play_all(&mut game, "Aa", START);
    game
}

fn clock(game: &OnlineGame) -> &Clock {
    game.clock.as_ref().unwrap()
}

/// South's milliseconds, then North's.
fn left(game: &OnlineGame, now: Uptime) -> [u128; 2] {
    Side::ALL.map(|side| clock(game).left(now)[side].as_millis())
}

#[test]
fn the_first_moves_are_neither_charged_nor_rewarded() {
    let mut game = timed_game("oware", FISCHER);
    play_all(&mut game, "A", at(100_000));
    assert_eq!(game.deadline(), None);
    play_all(&mut game, "a", at(200_000));
    assert_eq!(left(&game, at(200_000)), [60_000, 60_000]);
    assert_eq!(game.deadline(), Some(at(200_000 + DELAY + 60_000)));
}

#[test]
fn a_second_move_by_the_same_player_does_not_start_the_clock() {
    let mut game = timed_game("kalah", FISCHER);
    play_all(&mut game, "CA", START);
    assert_eq!(game.deadline(), None);
}

#[test]
fn only_the_side_to_move_is_charged_and_only_once_the_last_move_has_been_shown() {
    let game = running_game(FISCHER);
    assert_eq!(clock(&game).delay(at(750)), Duration::from_secs(1));
    assert_eq!(left(&game, at(DELAY)), [60_000, 60_000]);
    assert_eq!(clock(&game).delay(at(DELAY + 1)), Duration::ZERO);
    assert_eq!(left(&game, at(DELAY + 1)), [59_999, 60_000]);
}

#[test]
fn a_long_relay_is_shown_in_ten_seconds() {
    let mut game = timed_game("ayoayo", FISCHER);
    let mut longest = Duration::ZERO;
    while let Some(hole) = game.game.legal_moves().iter().next() {
        play_all(&mut game, &hole.to_string(), START);
        longest = longest.max(clock(&game).delay(START));
    }
    assert_eq!(longest, Duration::from_secs(10));
}

#[test]
fn a_move_costs_its_thinking_time_and_earns_the_increment() {
    let mut game = running_game(FISCHER);
    let now = at(DELAY + 3000);
    play_all(&mut game, "B", now);
    assert_eq!(left(&game, now), [67_000, 60_000]);
    assert_eq!(clock(&game).running.unwrap().side, North);
}

#[test]
fn a_limit_for_each_move_starts_afresh_at_every_turn() {
    let mut game = running_game(TimeControl::PerMove { seconds: 30 });
    let now = at(DELAY + 29_000);
    assert_eq!(left(&game, now), [1000, 30_000]);
    play_all(&mut game, "Bb", now);
    assert_eq!(left(&game, now), [30_000, 30_000]);
}

#[test]
fn the_flag_falls_at_the_deadline_and_not_before() {
    let mut game = running_game(FISCHER);
    unchanged_by(&game, |game| game.check_flag(at(DELAY + 59_999)));

    let before = game.revision;
    game.check_flag(at(DELAY + 60_000));
    assert_eq!(game.game.early_end(), Some(EarlyEnd::Time(South)));
    assert_eq!(left(&game, at(999_999)), [0, 60_000]);
    assert!(game.revision > before);
    unchanged_by(&game, |game| game.check_flag(at(999_999)));
}

#[test]
fn nothing_saves_a_player_whose_flag_has_fallen_unnoticed() {
    let mut game = running_game(FISCHER);
    act(&mut game, North, DRAW, START).unwrap();
    let too_late = game.deadline().unwrap();

    let moved = unchanged_by(&game, |game| game.play(South, move_at(2, 'B'), too_late));
    assert_eq!(moved, Err(RefereeError::GameOver));
    let accepted = unchanged_by(&game, |game| act(game, South, DRAW, too_late));
    assert_eq!(accepted, Err(RefereeError::GameOver));
}

#[test]
fn an_ending_stops_the_clock() {
    let mut game = running_game(FISCHER);
    act(&mut game, North, Action::Resign, at(DELAY + 5000)).unwrap();
    assert_eq!(game.deadline(), None);
    assert_eq!(left(&game, at(999_999)), [55_000, 60_000]);
}

#[test]
fn a_takeback_removes_just_the_increments_that_its_moves_earned() {
    for (rules, letters, asker, expected) in [
        ("oware", "A", South, [60_000, 60_000]),
        ("oware", "Aa", South, [60_000, 60_000]),
        ("oware", "AaB", South, [60_000, 60_000]),
        ("oware", "AaB", North, [60_000, 60_000]),
        ("oware", "AaBbCc", North, [80_000, 70_000]),
        ("oware", "AaBbCc", South, [70_000, 70_000]),
        // C and c each earn another move. Of these four, only the last is made on the clock.
        ("kalah", "CAca", North, [60_000, 60_000]),
        ("kalah", "CAca", South, [60_000, 60_000]),
        // B earns another move, so South makes two on the clock.
        ("kalah", "AaBC", South, [70_000, 60_000]),
        ("kalah", "AaBC", North, [60_000, 60_000]),
    ] {
        let mut game = timed_game(rules, FISCHER);
        play_all(&mut game, letters, START);
        agree(&mut game, asker, TAKEBACK, START);
        assert_eq!(left(&game, START), expected, "{rules} {letters} {asker}");
    }
}

#[test]
fn a_takeback_returns_no_thinking_time_and_ends_no_game() {
    for (unspent, after) in [(30_000, 20_000), (5_000, 1_000), (400, 400)] {
        let mut game = running_game(FISCHER);
        play_all(&mut game, "Bb", START);
        let now = at(game.deadline().unwrap().as_millis() - unspent);
        agree(&mut game, South, TAKEBACK, now);
        assert_eq!(left(&game, now)[0], after);
        assert!(!game.is_out_of_time(now));
    }
}

#[test]
fn after_a_takeback_the_askers_clock_runs_at_once_unless_a_player_has_yet_to_move() {
    let mut game = running_game(FISCHER);
    play_all(&mut game, "B", START);
    agree(&mut game, South, TAKEBACK, at(100));
    assert_eq!(clock(&game).running, Some(RunningClock { side: South, from: at(100) }));

    agree(&mut game, North, TAKEBACK, at(200));
    assert_eq!(clock(&game).running, None);
}
