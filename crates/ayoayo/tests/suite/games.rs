//! Reasons: why a move is illegal, what it did, and why a game ended.

use ayoayo::{
    CaptureReason, EarlyEnd, Event, Game, IllegalMove, NoCaptureReason, Position, Rules, Side,
};

use crate::common::{all_rules, hole, position};

fn events(position: Position, letter: char) -> Vec<Event> {
    let mut events = Vec::new();
    position.play_with(hole(letter), |event| events.push(event)).unwrap();
    events
}

#[test]
fn an_illegal_move_says_why() {
    use IllegalMove::*;
    for (rules, text, letter, why) in [
        ("ayoayo", "0-1-6-6-2-7-1-6-1-6-6-6-0-0-S", 'A', EmptyHole),
        ("ayoayo", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", 'a', OtherRow),
        ("ayoayo", "1-0-0-1-0-1-0-0-0-0-0-0-29-16-S", 'A', MustFeed),
        ("ayoayo", "5-1-0-1-0-1-0-1-0-1-0-1-0-0-S", 'A', EndlessRelay),
        ("ayoayo", "0-1-0-0-0-0-0-0-0-0-0-0-23-24-N", 'a', GameOver),
        ("ayoayo,grand-slam=barred", "1-0-0-0-0-0-2-1-1-2-0-0-20-21-N", 'd', GrandSlam),
        ("awari", "1-2-0-0-0-1-1-0-0-0-0-0-22-21-S", 'F', GrandSlam),
        ("oware", "1-0-0-0-0-0-0-0-0-0-0-0-23-24-S", 'A', GameOver),
        ("layli-goobalay", "2-10-2-3-11-2n-2n-2-0-0-2-3-7-2-S", 'F', Uur),
    ] {
        assert_eq!(position(rules, text).play(hole(letter)), Err(why), "{rules} {text}");
    }
}

#[test]
fn an_outcome_says_who_won_and_why() {
    for (rules, start, moves, sentence) in [
        ("ayoayo", "1-0-0-0-0-0-0-0-0-0-0-0-23-24-S", "A", "Draw 24-24: North has no move"),
        ("ayoayo", "0-0-0-1-0-0-2-1-0-0-0-1-26-17-N", "b", "South wins 26-22: South has no move"),
        ("oware", "1-0-0-0-0-0-0-0-0-0-0-0-23-24-S", "", "Draw 24-24: South cannot feed North"),
        (
            "kalah",
            "0-0-1-3-2-14-0-0-0-0-0-2-12-14-N",
            "f",
            "South wins 33-15: North's row is empty",
        ),
        (
            "jerin",
            "1-0-2-3-0-1-1-0-0-0-0-0-20-20-S",
            "C",
            "South wins 28-20: no seed is left on the board",
        ),
        (
            "twos-and-threes",
            "0-0-1-2-2-1-1-1-0-1-8-5-3-23-N",
            "f",
            "North wins 42-6: North has captured over half of the seeds",
        ),
        (
            "ayoayo",
            "0-1-2-0-1-0-1-1-0-0-0-0-0-0-S",
            "CbFaDcEeFdAaCeEc",
            "Draw 1-1: the position has occurred before",
        ),
    ] {
        let mut game = Game::from(position(rules, start));
        game.play_list(moves).unwrap();
        assert_eq!(game.outcome().unwrap().to_string(), sentence);
    }
}

#[test]
fn jerin_can_skip_the_hole_that_a_lap_came_from() {
    let after = |rules| position(rules, "12-0-0-0-0-0-0-0-0-0-0-1-0-0-S").play(hole('A')).unwrap();
    // The twelfth seed falls in the emptied A, and the move is over.
    assert_eq!(after("jerin").to_string(), "1-1-1-1-1-1-1-1-1-1-1-2-0-0-N");
    // It passes over A to B instead, and the relay goes on from B, D, F, b, d, f and C.
    assert_eq!(after("jerin,skip=lap").to_string(), "1-1-0-1-3-1-2-0-2-0-2-0-0-0-N");
    assert!("jerin,skip=move".parse::<Rules>().is_err());
}

#[test]
fn twos_and_threes_can_allow_a_grand_slam_but_must_still_feed() {
    let one_seed_to_take = "1-2-0-0-0-1-1-0-0-0-0-0-22-21-S";
    let barred = position("twos-and-threes", one_seed_to_take);
    assert_eq!(barred.play(hole('F')), Err(IllegalMove::GrandSlam));

    let rules = "twos-and-threes,grand-slam=allowed";
    let after = position(rules, one_seed_to_take).play(hole('F')).unwrap();
    assert_eq!(after.to_string(), "1-2-0-0-0-0-0-0-0-0-0-0-24-21-N");
    assert_eq!(after.outcome().unwrap().to_string(), "South wins 27-21: North has no move");

    let empty_row = position(rules, "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S");
    assert_eq!(empty_row.play(hole('A')), Err(IllegalMove::MustFeed));
}

#[test]
fn a_relay_reports_each_seed() {
    let by = Side::South;
    let reason = CaptureReason::Facing;
    assert_eq!(
        events(position("ayoayo", "1-1-0-0-0-0-0-0-5-0-0-1-0-0-S"), 'A'),
        [
            Event::Lift { hole: hole('A'), seeds: 1 },
            Event::Drop { hole: hole('B') },
            Event::Lift { hole: hole('B'), seeds: 2 },
            Event::Drop { hole: hole('C') },
            Event::Drop { hole: hole('D') },
            Event::Capture { from: Some(hole('c')), seeds: 5, by, reason },
        ]
    );
}

#[test]
fn skips_and_withheld_captures_are_reported() {
    let long_lap = events(position("ayoayo", "1-0-1-0-0-2-9-12-3-0-2-1-9-8-N"), 'b');
    assert_eq!(long_lap[12], Event::Skip { hole: hole('b') });
    let grand_slam = events(position("oware", "1-0-0-0-0-0-1-1-0-1-0-1-20-23-N"), 'f');
    let reason = NoCaptureReason::WholeRow;
    assert_eq!(grand_slam.last(), Some(&Event::NoCapture { hole: hole('A'), reason }));
}

#[test]
fn the_longest_known_relay_has_1059_laps() {
    let events = events(position("ayoayo", "1-13-0-1-0-1-0-1-0-1-0-1-0-0-S"), 'A');
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Lift { .. })).count(), 1059);
}

#[test]
fn resigning_loses_whatever_the_score_and_can_be_taken_back() {
    let mut game = Game::default();
    game.play_list("B").unwrap();
    let before = game.clone();
    game.end_early(EarlyEnd::Resignation(Side::South)).unwrap();
    assert_eq!(game.outcome().unwrap().to_string(), "North wins: South resigned");
    assert_eq!(game.play(hole('a')), Err(IllegalMove::GameOver));
    assert_eq!(game.end_early(EarlyEnd::Agreement(None)), Err(IllegalMove::GameOver));
    assert!(game.reopen());
    assert_eq!(game, before);
    assert!(!game.reopen());
}

#[test]
fn rule_sets_that_differ_are_explained_differently() {
    let explained: Vec<_> = all_rules().into_iter().map(Rules::explain).collect();
    for (index, rules) in explained.iter().enumerate() {
        assert!(!explained[..index].contains(rules), "{rules:?}");
    }
    let house_rules = Rules::default().explain().into_iter().filter(|rule| rule.house_rule);
    assert!(house_rules.map(|rule| rule.topic).eq(["Endless relay", "Repetition"]));
}
