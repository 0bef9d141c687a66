//! The next game between the same players, and the score that it carries.

use super::*;

fn rematch_after_resignation(mut game: OnlineGame, loser: Side) -> OnlineGame {
    act(&mut game, loser, Action::Resign, START).unwrap();
    agree(&mut game, loser, REMATCH, START).unwrap()
}

#[test]
fn a_rematch_waits_for_the_end_of_the_game() {
    assert_action_refused(&game_after("A"), South, REMATCH, RefereeError::GameNotOver);
}

#[test]
fn a_rematch_is_a_new_game_on_the_same_terms_with_the_seats_swapped() {
    let mut first = timed_game("kalah,seeds=3", FISCHER);
    play_all(&mut first, "AaB", at(5000));
    let second = rematch_after_resignation(first.clone(), North);

    assert_eq!(second.id, new_game("next").id);
    assert_eq!(second.salt, new_game("next").salt);
    assert_eq!(second.expires, new_game("next").expires);
    assert_eq!(second.game, Game::new(first.game.rules()));
    assert_eq!(second.clock, Some(Clock::new(FISCHER)));
    assert_eq!(second.seats, first.seats.swapped());
    assert_eq!(second.rematch, None);
}

#[test]
fn a_game_has_only_one_rematch() {
    let mut first = game_after("");
    agree(&mut first, South, DRAW, START);
    let second = agree(&mut first, South, REMATCH, START).unwrap();
    assert_eq!(first.rematch, Some(second.id));
    assert_eq!(first.offer, None);
    for side in Side::ALL {
        assert_action_repeats(&first, side, REMATCH);
    }
}

#[test]
fn a_rematch_can_be_declined() {
    let mut game = game_after("");
    agree(&mut game, South, DRAW, START);
    act(&mut game, South, REMATCH, START).unwrap();
    act(&mut game, North, Action::Decline, START).unwrap();
    assert_eq!(act(&mut game, North, REMATCH, START), Ok(None));
}

#[test]
fn wins_and_streaks_follow_the_player_and_a_draw_ends_a_streak() {
    // The first game's South wins it, and wins again as North.
    let second = rematch_after_resignation(game_after(""), North);
    let mut third = rematch_after_resignation(second, South);
    assert_eq!(third.side_of(&token(South)), Ok(South));
    assert_eq!(third.standing().wins, BySide { south: 2, north: 0 });
    assert_eq!(third.standing().streaks, BySide { south: 2, north: 0 });

    agree(&mut third, South, DRAW, START);
    assert_eq!(third.standing().wins, BySide { south: 2, north: 0 });
    assert_eq!(third.standing().streaks, BySide { south: 0, north: 0 });
}
