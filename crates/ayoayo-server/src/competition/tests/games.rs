//! The online games that a competition opens, counts, stops and deletes.

use std::collections::BTreeMap;

use ayoayo::Side::{self, North, South};

use super::*;
use crate::ids::GameId;
use crate::referee::tests::{REMATCH, START, TAKEBACK, act, at, play_all};
use crate::referee::{Action, OnlineGame, RefereeError};

/// Two players' match, and its games as the server would have stored them.
struct Hall {
    competition: Competition,
    games: BTreeMap<GameId, OnlineGame>,
}

const MATCH: MatchAddress = MatchAddress { round: 1, index: 0 };

impl Hall {
    fn new(terms: Terms) -> Hall {
        let competition = with_players(Terms { boards: Boards::Online, ..terms }, 2);
        let mut hall = Hall { competition, games: BTreeMap::new() };
        hall.change(|competition| competition.begin_round(1).unwrap());
        hall
    }

    fn change(&mut self, change: impl FnOnce(&mut Competition)) {
        let before = self.competition.clone();
        change(&mut self.competition);
        self.competition.schedule_games();
        for update in self.competition.game_updates_since(&before, before.created, START) {
            match update {
                GameUpdate::Create(game) => {
                    assert!(self.games.insert(game.id.clone(), *game).is_none())
                }
                GameUpdate::Edit(id, edit) => edit.apply(self.games.get_mut(&id).unwrap(), START),
            }
        }
    }

    fn pairing(&self) -> &Match {
        &self.competition.latest_round()[0]
    }

    fn game(&mut self, index: usize) -> &mut OnlineGame {
        self.games.get_mut(&self.competition.latest_round()[0].games[index].id).unwrap()
    }

    /// Ends the latest game, and offers its result twice.
    fn end_game(&mut self, end: impl FnOnce(&mut OnlineGame)) {
        let game = self.game(self.pairing().games.len() - 1);
        end(game);
        let ended = game.clone();
        assert!(ended.owes_result_to().is_some());
        for _ in 0..2 {
            self.change(|competition| competition.take_result(&ended));
        }
        assert!(self.games[&ended.id].owes_result_to().is_none());
    }

    fn resign(&mut self, player: &str) {
        self.end_game(|game| {
            let side = game.side_of(&Token(player.into())).unwrap();
            act(game, side, Action::Resign, START).unwrap();
        });
    }

    fn side_in(&mut self, index: usize, token: &str) -> Option<Side> {
        self.game(index).side_of(&Token(token.into())).ok()
    }

    fn halves(&self) -> Option<[u32; 2]> {
        self.pairing().result.map(|result| result.points.map(|points| points.halves))
    }
}

#[test]
fn sides_alternate_and_a_league_plays_every_game_but_a_knockout_stops() {
    let mut hall = Hall::new(Terms { games: 3, ..terms(Swiss) });
    for _ in 0..3 {
        assert_eq!(hall.halves(), None);
        hall.resign("P2");
    }
    assert_eq!([0, 1, 2].map(|index| hall.side_in(index, "P1").unwrap()), [South, North, South]);
    assert_eq!(hall.game(1).earlier_in_match.unwrap().wins.north, 1);
    assert_eq!((hall.halves(), hall.pairing().result.unwrap().seeds), (Some([2, 0]), [144, 0]));

    let mut hall = Hall::new(Terms { games: 3, ..terms(Knockout) });
    hall.resign("P1");
    hall.resign("P1");
    assert_eq!((hall.halves(), hall.games.len()), (Some([0, 2]), 2));
}

#[test]
fn its_games_have_no_takebacks_and_no_rematches() {
    let mut hall = Hall::new(terms(Swiss));
    play_all(hall.game(0), "B", START);
    assert_eq!(act(hall.game(0), South, TAKEBACK, START), Err(RefereeError::NoTakebacks));
    hall.resign("P1");
    assert_eq!(act(hall.game(0), South, REMATCH, START), Err(RefereeError::NoRematches));
}

#[test]
fn whoever_does_not_turn_up_loses_the_match_and_both_may() {
    let after_wait = |rules: &str, before: &dyn Fn(&mut OnlineGame)| {
        let mut hall = Hall::new(Terms { games: 2, rules: rules.parse().unwrap(), ..terms(Swiss) });
        hall.end_game(|game| {
            before(game);
            game.check_flag(at(70_000));
        });
        assert_eq!(hall.games.len(), 1);
        (hall.halves().unwrap(), hall.pairing().result.unwrap().seeds)
    };
    assert_eq!(after_wait("oware", &|game| game.note_arrival(North)), ([0, 2], [0, 96]));
    assert_eq!(after_wait("oware", &|game| play_all(game, "A", START)), ([2, 0], [96, 0]));
    assert_eq!(after_wait("oware", &|_| {}), ([0, 0], [0, 0]));
}

#[test]
fn a_latecomers_match_goes_on_once_the_organiser_clears_the_absence() {
    let mut hall = Hall::new(Terms { games: 2, ..terms(Swiss) });
    hall.resign("P2");
    hall.end_game(|game| game.check_flag(at(60_000)));
    hall.change(|competition| enter(competition, (1, 0), &[[48, 0]]).unwrap());
    assert_eq!((hall.halves(), hall.side_in(2, "P1")), (None, Some(North)));
}

#[test]
fn a_league_match_that_is_won_still_goes_on_to_its_last_game_unless_the_organiser_ends_it() {
    let mut hall = Hall::new(Terms { games: 3, ..terms(Swiss) });
    hall.resign("P2");
    hall.resign("P2");
    hall.end_game(|game| game.check_flag(at(60_000)));
    let mut ended = hall.competition.clone();
    ended.set_ended(true);
    enter(&mut ended, (1, 0), &[[48, 0]; 2]).unwrap();
    assert!(ended.is_round_finished());

    for (scores, is_playing) in [([[48, 0]; 2], true), ([WIN; 2], false)] {
        for _ in 0..2 {
            hall.change(|competition| enter(competition, (1, 0), &scores).unwrap());
            assert_eq!((hall.pairing().is_playing, hall.games.len()), (is_playing, 4));
        }
    }
}

#[test]
fn a_score_that_is_entered_again_unchanged_keeps_its_winner() {
    let mut hall = Hall::new(Terms { games: 2, ..terms(Swiss) });
    hall.end_game(|game| {
        play_all(game, "Bb", START);
        game.game.end_early(ayoayo::EarlyEnd::Agreement(None)).unwrap();
    });
    hall.change(|competition| enter(competition, (1, 0), &[[6, 10], [25, 23]]).unwrap());
    assert_eq!(hall.pairing().result.unwrap().wins, [1, 0]);
}

#[test]
fn each_way_of_overruling_a_game_stops_it_and_its_ending_does_not_count() {
    let overrulings: [&dyn Fn(&mut Competition); 4] = [
        &|competition| enter(competition, (1, 0), &[WIN]).unwrap(),
        &|competition| competition.set_boards(MATCH, Boards::Wooden).unwrap(),
        &|competition| withdraw(competition, PlayerId(2)),
        &|competition| competition.set_ended(true),
    ];
    for overrule in overrulings {
        let mut hall = Hall::new(terms(Swiss));
        hall.change(overrule);
        let stopped = hall.game(0).clone();
        assert!(stopped.is_over() && stopped.fixture.as_ref().unwrap().is_stopped);
        let before = hall.competition.clone();
        hall.change(|competition| competition.take_result(&stopped));
        assert_eq!((&hall.competition, hall.games.len()), (&before, 1));
    }
}

#[test]
fn a_player_who_needs_a_wooden_board_gets_no_online_game_until_the_match_is_moved() {
    let mut hall = Hall::new(terms(Swiss));
    let first_game = hall.game(0).id.clone();
    hall.change(|competition| {
        competition.take_back_round(1).unwrap();
        let change = PlayerChange { wooden: Some(true), ..PlayerChange::default() };
        competition.change_player(PlayerId(2), &change, 0).unwrap();
        competition.begin_round(1).unwrap();
    });
    assert!(hall.games[&first_game].is_erased() && hall.pairing().games.is_empty());
    hall.change(|competition| competition.set_boards(MATCH, Boards::Online).unwrap());
    assert_ne!(hall.game(0).id, first_game);
}

#[test]
fn every_game_follows_a_new_name_and_a_new_token() {
    let mut hall = Hall::new(Terms { games: 2, ..terms(Swiss) });
    hall.resign("P2");
    hall.change(|competition| {
        let change = PlayerChange { name: Some("Polite".into()), ..PlayerChange::default() };
        competition.change_player(PlayerId(1), &change, 0).unwrap();
        let pass = competition.issue_pass(PlayerId(1)).unwrap();
        competition.claim(&pass, &Token("new phone".into())).unwrap();
    });
    for (index, side) in [(0, South), (1, North)] {
        assert_eq!(
            (hall.side_in(index, "new phone"), hall.side_in(index, "P1")),
            (Some(side), None)
        );
        assert_eq!(hall.game(index).seats[side].as_ref().unwrap().name.as_deref(), Some("Polite"));
    }
    assert!(!hall.game(1).is_over());
}

#[test]
fn matches_that_need_one_phone_take_turns_until_a_sharer_gets_their_own() {
    let terms = Terms { games: 2, boards: Boards::Online, ..terms(Knockout) };
    let mut competition = with_players(terms, 4);
    competition.set_phone(&[1, 2].map(PlayerId).into());
    let mut hall = Hall { competition, games: BTreeMap::new() };
    hall.change(|competition| competition.begin_round(1).unwrap());
    let playing = |competition: &Competition| {
        [0, 1].map(|index| competition.latest_round()[index].is_playing)
    };
    hall.resign("P4");
    assert_eq!(playing(&hall.competition), [true, false]);

    let mut moved = hall.competition.clone();
    let pass = moved.issue_pass(PlayerId(1)).unwrap();
    moved.claim(&pass, &Token("own phone".into())).unwrap();
    moved.schedule_games();
    assert_eq!(playing(&moved), [true, true]);

    hall.resign("P4");
    assert_eq!(playing(&hall.competition), [false, true]);
}

#[test]
fn someone_who_moves_to_another_shared_phone_does_not_bring_their_last_one() {
    let terms = Terms { boards: Boards::Online, ..terms(Knockout) };
    let mut competition = with_players(terms, 4);
    competition.set_phone(&[1, 2, 3].map(PlayerId).into());
    competition.set_phone(&[1, 4].map(PlayerId).into());
    competition.begin_round(1).unwrap();
    competition.schedule_games();
    let playing = [0, 1].map(|index| competition.latest_round()[index].is_playing);
    assert_eq!(playing, [true, true]);
}
