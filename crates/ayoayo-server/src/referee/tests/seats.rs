//! Joining a game, and its expiry if nobody plays.

use std::time::Duration;

use super::*;

#[test]
fn the_second_player_gets_the_free_side() {
    for creator in Side::ALL {
        let mut game = invitation(creator, "oware", None);
        assert_eq!(game.side_of(&token(!creator)), Err(RefereeError::UnknownToken));
        game.join(&token(!creator), Some(" Bọ́lá "), UNPLAYED_EXPIRES, START).unwrap();

        assert_eq!(game.side_of(&token(creator)), Ok(creator));
        assert_eq!(game.side_of(&token(!creator)), Ok(!creator));
        assert_eq!(game.seats[!creator].as_ref().unwrap().name.as_deref(), Some("Bọ́lá"));
        assert_eq!(game.revision, Revision(1));
    }
}

#[test]
fn a_player_may_join_again_and_a_third_may_not() {
    let game = game_after("A");
    let join = |token| unchanged_by(&game, |game| game.join(&token, Some("New"), CREATED, START));
    assert_eq!(join(token(North)), Ok(()));
    assert_eq!(join(Token("a stranger's".into())), Err(RefereeError::SeatsTaken));
}

#[test]
fn a_bad_name_takes_no_seat() {
    let game = invitation(South, "oware", None);
    let result = unchanged_by(&game, |game| game.join(&token(North), Some("A\0"), CREATED, START));
    assert_eq!(result, Err(RefereeError::ControlInName));
}

#[test]
fn nothing_can_be_done_until_both_have_joined() {
    let game = invitation(South, "oware", None);
    assert_move_refused(&game, South, move_at(0, 'A'), RefereeError::NoOpponent);
    for action in [Action::Resign, DRAW, TAKEBACK] {
        assert_action_refused(&game, South, action, RefereeError::NoOpponent);
    }
}

#[track_caller]
fn assert_lasts_until(game: &OnlineGame, last_second: UnixTime) {
    assert!(!game.has_expired(last_second));
    assert!(game.has_expired(last_second + Duration::from_secs(1)));
}

#[test]
fn an_invitation_expires_and_joining_starts_the_wait_afresh() {
    assert_lasts_until(&invitation(South, "oware", None), INVITATION_EXPIRES);
    assert_lasts_until(&game_after(""), UNPLAYED_EXPIRES);
}

#[test]
fn an_offer_does_not_keep_an_unplayed_game() {
    let mut game = game_after("");
    act(&mut game, South, DRAW, START).unwrap();
    assert_lasts_until(&game, UNPLAYED_EXPIRES);
}

#[test]
fn a_game_that_has_had_a_move_or_has_ended_never_expires() {
    let mut taken_back = game_after("A");
    agree(&mut taken_back, South, TAKEBACK, START);
    let mut drawn = game_after("");
    agree(&mut drawn, South, DRAW, START);
    let mut resigned = game_after("");
    act(&mut resigned, South, Action::Resign, START).unwrap();

    for game in [game_after("A"), taken_back, drawn, resigned] {
        assert!(!game.has_expired(UnixTime::from_seconds(i64::MAX)), "{game:?}");
    }
}
