//! Resigning, draws, takebacks and declining.

use super::*;

fn game_with_offer(letters: &str, by: Side, action: Action) -> OnlineGame {
    let mut game = game_after(letters);
    act(&mut game, by, action, START).unwrap();
    game
}

#[test]
fn resigning_ends_the_game_and_any_offer() {
    let mut game = game_with_offer("A", North, DRAW);
    act(&mut game, South, Action::Resign, START).unwrap();
    assert_eq!(game.game.early_end(), Some(EarlyEnd::Resignation(South)));
    assert_eq!(game.offer, None);

    assert_action_repeats(&game, South, Action::Resign);
    for action in [Action::Resign, DRAW, TAKEBACK] {
        assert_action_refused(&game, North, action, RefereeError::GameOver);
    }
}

#[test]
fn a_draw_takes_both_players() {
    let mut game = game_with_offer("A", South, DRAW);
    assert_eq!(game.offer, Some(Offer { proposal: Proposal::Draw, by: South }));
    assert_action_repeats(&game, South, DRAW);

    act(&mut game, North, DRAW, START).unwrap();
    assert_eq!(game.game.early_end(), Some(EarlyEnd::Agreement(None)));
    assert_eq!(game.offer, None);
}

#[test]
fn an_agreed_draw_may_be_asked_for_again() {
    let mut game = game_with_offer("A", South, DRAW);
    let seen = Some(game.revision);
    game.act(North, DRAW, seen, START, new_game("x")).unwrap();

    let retry = unchanged_by(&game, |game| game.act(North, DRAW, seen, START, new_game("x")));
    assert_eq!(retry, Ok(None));
    assert_action_repeats(&game, South, DRAW);
}

#[test]
fn a_different_offer_replaces_the_first_and_accepts_nothing() {
    let mut game = game_with_offer("Aa", South, DRAW);
    act(&mut game, North, TAKEBACK, START).unwrap();
    assert_eq!(game.offer, Some(Offer { proposal: Proposal::Takeback, by: North }));
    assert_eq!(game.game, game_after("Aa").game);
}

#[test]
fn either_player_may_remove_an_offer() {
    for side in Side::ALL {
        let mut game = game_with_offer("", South, DRAW);
        let before = game.revision;
        act(&mut game, side, Action::Decline, START).unwrap();
        assert_eq!(game.offer, None);
        assert!(game.revision > before);
        assert_action_repeats(&game, side, Action::Decline);
    }
}

#[test]
fn a_move_removes_any_offer_but_its_own_players_draw() {
    for (by, action, survives) in [
        (South, DRAW, true),
        (North, DRAW, false),
        (South, TAKEBACK, false),
        (North, TAKEBACK, false),
    ] {
        let mut game = game_with_offer("Aa", by, action);
        play_all(&mut game, "B", START);
        assert_eq!(game.offer.is_some(), survives, "{action:?} by {by}");
    }
}

#[test]
fn the_move_that_ends_a_game_leaves_no_offer() {
    let mut game = game_after("");
    while !game.is_over() {
        let mover = game.game.position().turn();
        act(&mut game, mover, Action::Decline, START).unwrap();
        act(&mut game, mover, DRAW, START).unwrap();
        let hole = game.game.legal_moves().iter().next().unwrap();
        play_all(&mut game, &hole.to_string(), START);
    }
    assert_eq!(game.game.early_end(), None);
    assert_eq!(game.offer, None);
}

#[test]
fn an_answer_is_stale_once_anything_has_changed_but_resigning_never_is() {
    let mut game = game_after("Aa");
    let seen = Some(game.revision);
    act(&mut game, South, DRAW, START).unwrap();

    for action in [DRAW, TAKEBACK, Action::Decline] {
        let late = unchanged_by(&game, |game| game.act(North, action, seen, START, new_game("x")));
        assert_eq!(late, Err(RefereeError::StaleAction));
    }
    // South's offer was made at that revision, so sending it again is a repeat.
    let repeat = unchanged_by(&game, |game| game.act(South, DRAW, seen, START, new_game("x")));
    assert_eq!(repeat, Ok(None));
    assert_eq!(game.act(North, Action::Resign, seen, START, new_game("x")), Ok(None));
    assert_eq!(game.act(North, REMATCH, seen, START, new_game("x")), Ok(None));
}

#[test]
fn a_takeback_goes_back_to_before_the_askers_last_move() {
    for (letters, asker, left) in [("A", South, ""), ("AaB", South, "Aa"), ("AaB", North, "A")] {
        let mut game = game_after(letters);
        agree(&mut game, asker, TAKEBACK, START);
        assert_eq!(game.game.move_list(), left);
        assert_eq!(game.offer, None);
    }
}

#[test]
fn a_player_with_no_move_has_nothing_to_take_back() {
    let game = game_with_offer("A", South, DRAW);
    assert_action_refused(&game, North, TAKEBACK, RefereeError::NothingToTakeBack);
}
