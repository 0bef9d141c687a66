//! Moves that are sound, wrong, repeated and stale.

use ayoayo::IllegalMove;

use super::*;

fn having_seen(revision: Revision, request: Move) -> Move {
    Move { seen: Some(revision), ..request }
}

#[test]
fn a_move_is_played_and_raises_the_revision() {
    let mut game = game_after("");
    let before = game.revision;
    game.play(South, having_seen(before, move_at(0, 'C')), START).unwrap();
    assert_eq!(game.game.move_list(), "C");
    assert!(game.revision > before);
}

#[test]
fn only_the_side_to_move_may_move() {
    assert_move_refused(&game_after(""), North, move_at(0, 'a'), RefereeError::NotYourTurn);
    assert_move_refused(&game_after(""), North, move_at(0, 'A'), RefereeError::NotYourTurn);
}

#[test]
fn an_illegal_move_is_refused_with_the_rules_own_reason() {
    let request = move_at(2, 'A');
    let error = RefereeError::IllegalMove { hole: request.hole, reason: IllegalMove::EmptyHole };
    assert_move_refused(&game_after("Aa"), South, request, error);
    assert_eq!(error.to_string(), "A cannot be played: that hole is empty");
}

#[test]
fn a_player_may_send_an_earlier_move_again_even_once_the_game_is_over() {
    let mut game = game_after("AaB");
    let repeat = having_seen(Revision(1), move_at(0, 'A'));
    assert_eq!(unchanged_by(&game, |game| game.play(South, repeat, START)), Ok(()));
    assert_move_refused(&game, North, repeat, RefereeError::StaleMove);

    act(&mut game, South, Action::Resign, START).unwrap();
    assert_eq!(unchanged_by(&game, |game| game.play(South, repeat, START)), Ok(()));
    assert_move_refused(&game, North, move_at(3, 'b'), RefereeError::GameOver);
}

#[test]
fn a_move_for_another_ply_is_stale() {
    for ply in [0, 1, 3] {
        assert_move_refused(&game_after("Aa"), South, move_at(ply, 'B'), RefereeError::StaleMove);
    }
}

#[test]
fn a_move_for_a_revision_yet_to_come_is_stale() {
    let game = game_after("");
    let request = having_seen(Revision(game.revision.0 + 1), move_at(0, 'A'));
    assert_move_refused(&game, South, request, RefereeError::StaleMove);
}

#[test]
fn a_late_copy_cannot_replay_a_move_that_was_taken_back() {
    let mut game = game_after("");
    let request = having_seen(game.revision, move_at(0, 'A'));
    game.play(South, request, START).unwrap();
    agree(&mut game, South, TAKEBACK, START);
    assert_move_refused(&game, South, request, RefereeError::StaleMove);
}

#[test]
fn an_offer_that_crosses_a_move_does_not_make_it_stale() {
    let mut game = game_after("");
    let request = having_seen(game.revision, move_at(0, 'A'));
    act(&mut game, North, DRAW, START).unwrap();
    assert_eq!(game.play(South, request, START), Ok(()));
}
