//! The wait for a first move, games with no takebacks, matches, other starts, and answered offers.

use std::time::Duration;

use super::*;

const WAIT: u64 = 600_000;

fn waiting_game(rules: &str, time_control: TimeControl) -> OnlineGame {
    let wait = Some(Duration::from_millis(WAIT));
    let terms = GameTerms { time_control: Some(time_control), wait, ..usual_terms(rules) };
    let invitation = invitation_on(South, terms);
    assert_eq!(invitation.deadline(), None);
    joined(invitation)
}

#[test]
fn whoever_outlasts_the_wait_forfeits_until_both_have_moved() {
    for (rules, moves, absentee) in
        [("oware", "", South), ("oware", "A", North), ("kalah", "C", South)]
    {
        let mut game = waiting_game(rules, FISCHER);
        play_all(&mut game, moves, START);
        let deadline = game.deadline().unwrap().as_millis();
        assert!((WAIT..WAIT + 10_000).contains(&deadline));
        unchanged_by(&game, |game| game.check_flag(at(deadline - 1)));
        game.check_flag(at(deadline));
        assert_eq!(game.game.early_end(), Some(EarlyEnd::Forfeit(absentee)));
        assert_eq!((game.deadline(), game.expires), (None, None));
    }
}

#[test]
fn the_clock_takes_over_from_the_wait_and_a_rematch_waits_again() {
    let mut game = waiting_game("oware", FISCHER);
    play_all(&mut game, "Aa", START);
    game.check_flag(at(100_000));
    assert_eq!(game.game.early_end(), Some(EarlyEnd::Time(South)));
    let rematch = agree(&mut game, South, REMATCH, at(200_000)).unwrap();
    assert_eq!(rematch.deadline(), Some(at(200_000 + WAIT)));
}

#[test]
fn the_wait_is_no_shorter_than_a_move_on_the_clock() {
    let game = waiting_game("oware", TimeControl::PerMove { seconds: 86_400 });
    assert_eq!(game.deadline(), Some(at(86_400_000)));
}

#[test]
fn a_game_without_takebacks_refuses_one_and_so_does_its_rematch() {
    let terms = GameTerms { allows_takebacks: false, ..usual_terms("oware") };
    let mut game = joined(invitation_on(South, terms));
    play_all(&mut game, "A", START);
    assert_action_refused(&game, South, TAKEBACK, RefereeError::NoTakebacks);
    act(&mut game, South, Action::Resign, START).unwrap();
    assert!(!agree(&mut game, South, REMATCH, START).unwrap().allows_takebacks);
}

#[test]
fn a_match_from_a_position_goes_on_until_it_is_decided_and_then_starts_afresh() {
    let start = Position::parse(Default::default(), "1-2-3-0-0-0-3-2-1-0-0-0-18-18-N").unwrap();
    let terms = GameTerms { start, match_length: Some(3), ..usual_terms("ayoayo") };
    let mut game = joined(invitation_on(South, terms));
    let mut played_before = Vec::new();
    // The same player resigns each game.
    for loser in [North, South, North] {
        assert_eq!(game.game.position(), start);
        played_before.push(game.earlier_in_match.unwrap().played);
        act(&mut game, loser, Action::Resign, START).unwrap();
        game = agree(&mut game, South, REMATCH, START).unwrap();
    }
    assert_eq!(played_before, [0, 1, 0]);
    assert_eq!(game.earlier_in_match.unwrap().wins, BySide { south: 0, north: 1 });
}

#[test]
fn what_became_of_an_offer_is_told_until_the_next_move() {
    let answer_after = |then: &dyn Fn(&mut OnlineGame)| {
        let mut game = game_after("AaB");
        act(&mut game, South, TAKEBACK, START).unwrap();
        then(&mut game);
        game.answered.map(|answered| {
            assert_eq!(answered.offer, Offer { proposal: Proposal::Takeback, by: South });
            answered.answer
        })
    };
    let acts = |side, action| move |game: &mut OnlineGame| _ = act(game, side, action, START);
    assert_eq!(answer_after(&acts(North, TAKEBACK)), Some(Answer::Accepted));
    assert_eq!(answer_after(&acts(North, Action::Decline)), Some(Answer::Declined));
    assert_eq!(answer_after(&acts(South, Action::Decline)), Some(Answer::Withdrawn));
    assert_eq!(answer_after(&acts(North, Action::Resign)), None);
    assert_eq!(answer_after(&|game| play_all(game, "b", START)), Some(Answer::Declined));
    assert_eq!(answer_after(&|game| play_all(game, "bC", START)), None);
}

#[test]
fn an_invitation_is_listed_and_can_be_cancelled_only_until_it_is_taken() {
    let mut open = invitation(South, "oware", None).listed(true);
    let taken = joined(open.clone());
    assert!(open.is_listed && !taken.is_listed);
    assert_action_refused(&taken, South, Action::Cancel, RefereeError::AlreadyJoined);
    act(&mut open, South, Action::Cancel, START).unwrap();
    assert!(open.has_expired(CREATED));
}
