//! Entering, passes, namesakes, and the limits on a roster and on terms.

use super::CompetitionError::*;
use super::*;

fn token(text: &str) -> Token {
    Token(text.into())
}

#[test]
fn entering_again_with_one_token_is_one_player_even_once_entries_close() {
    let mut competition = with_players(terms(Swiss), 2);
    competition.set_open(false);
    assert_eq!(competition.join(&entry("Other"), &token("P2")), Ok(PlayerId(2)));
    assert_eq!(competition.join(&entry("Other"), &token("new")), Err(EntriesClosed));
    assert_eq!(competition.add_roster(&[entry("Other")]), Ok(()));
}

#[test]
fn a_pass_moves_a_seat_once() {
    let mut competition = with_players(terms(Swiss), 2);
    let replaced = competition.issue_pass(PlayerId(2)).unwrap();
    let pass = competition.issue_pass(PlayerId(2)).unwrap();
    assert!(competition.holder_of(&token("P2")).is_some());
    assert_eq!(competition.claim(&replaced, &token("new")), Err(NoSuchPass));

    assert_eq!(competition.claim(&pass, &token("P1")), Err(KeyInUse));
    for _ in 0..2 {
        assert_eq!(competition.claim(&pass, &token("new")), Ok(PlayerId(2)));
    }
    assert!(competition.holder_of(&token("P2")).is_none());
    assert_eq!(competition.claim(&pass, &token("thief")), Err(NoSuchPass));
}

#[test]
fn names_that_look_alike_get_their_numbers() {
    let mut competition = with_players(terms(Swiss), 1);
    let longest = "a".repeat(64);
    let names = ["Adé  Òjó", "ade\u{301} o\u{300}jo\u{301}", &longest, &longest, "P1 (2)"];
    competition.add_roster(&names.map(entry)).unwrap();
    let labels = competition.labels();
    assert_eq!(labels[&PlayerId(1)], "P1");
    assert_eq!(labels[&PlayerId(2)], "Adé  Òjó (2)");
    assert_eq!(labels[&PlayerId(6)], "P1 (2) (6)");
    assert_eq!(labels[&PlayerId(5)], format!("{} (5)", "a".repeat(60)));
}

#[test]
fn a_bad_name_in_a_roster_is_refused_by_its_place() {
    let error = with_players(terms(Swiss), 0).add_roster(&["Adé", " "].map(entry)).unwrap_err();
    assert_eq!(error.to_string(), "player 2 of the list: a name is needed");
}

#[test]
fn a_format_limits_the_players_however_they_come() {
    let mut competition = with_players(terms(RoundRobin), 200);
    assert_eq!(competition.join(&entry("Late"), &token("late")), Err(TooManyPlayers(200)));
    assert_eq!(competition.add_roster(&[entry("Late")]), Err(TooManyPlayers(200)));
    competition.set_terms(terms(Swiss)).unwrap();
    competition.add_roster(&[entry("Late")]).unwrap();
    assert_eq!(competition.set_terms(terms(RoundRobin)), Err(TooManyPlayers(200)));
}

#[test]
fn a_player_can_be_removed_until_paired_and_no_number_is_given_twice() {
    let mut competition = with_players(terms(Swiss), 3);
    competition.remove_player(PlayerId(3)).unwrap();
    assert_eq!(competition.join(&entry("New"), &token("new")), Ok(PlayerId(4)));
    competition.begin_round(1).unwrap();
    assert_eq!(competition.remove_player(PlayerId(4)), Err(AlreadyPaired));
}

#[test]
fn the_seeding_follows_the_order_which_must_be_the_whole_roster() {
    let mut competition = with_players(terms(Knockout), 3);
    for order in [&[1, 2][..], &[1, 2, 2], &[1, 2, 9]] {
        let order: Vec<PlayerId> = order.iter().copied().map(PlayerId).collect();
        assert_eq!(competition.reorder(&order), Err(NotTheRoster));
    }
    competition.reorder(&[3, 1, 2].map(PlayerId)).unwrap();
    competition.begin_round(1).unwrap();
    assert_eq!(pairs(&competition), [[3, 0], [1, 2]]);
}

#[test]
fn once_begun_the_terms_of_play_are_fixed_but_a_swiss_can_gain_rounds() {
    let mut competition = begun(terms(Swiss), 4);
    assert_eq!(competition.set_terms(Terms { games: 2, ..terms(Swiss) }), Err(TermsAreFixed));
    finish_round(&mut competition, better_seed_wins);
    competition.begin_round(2).unwrap();
    competition.set_terms(Terms { rounds: Some(3), wait: 9, ..terms(Swiss) }).unwrap();
    assert_eq!(competition.planned_rounds(), 3);
    let shorter = Terms { rounds: Some(1), ..terms(Swiss) };
    assert_eq!(competition.set_terms(shorter), Err(RoundsAlreadyBegun(2)));
}
