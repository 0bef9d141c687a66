//! A competition's online games: which there should be, and taking their results.
//!
//! A game is stored apart from its competition. So a change to the competition comes with a
//! [`GameUpdate`] for each game that it touches, and its caller saves them all together.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use ayoayo::{BySide, MatchScore, Position, Side};

use super::matches::{MOST_GAMES_BEGUN, as_pair};
use super::{Absence, Boards, Competition, GameScore, Match, MatchGame, PlayerId};
use crate::ids::GameId;
use crate::referee::{Fixture, GameTerms, NewGame, OnlineGame, Seat};
use crate::time::{UnixTime, Uptime};

/// What must happen to one game.
#[derive(Debug)]
pub enum GameUpdate {
    Create(Box<OnlineGame>),
    Edit(GameId, GameEdit),
}

/// A change to a game that exists.
#[derive(Debug)]
pub enum GameEdit {
    Follow(Lineup),
    Erase,
}

/// All that a competition says about a game once it has begun.
#[derive(Debug, PartialEq, Eq)]
pub struct Lineup {
    seats: BySide<Seat>,
    is_live: bool,
}

/// A game, with the match and the round that it is in.
struct ListedGame<'a> {
    lineup: Lineup,
    within: &'a Match,
    round: usize,
}

impl GameEdit {
    pub fn apply(self, game: &mut OnlineGame, now: Uptime) {
        match self {
            GameEdit::Erase => game.erase(),
            GameEdit::Follow(lineup) => {
                game.reseat(lineup.seats);
                if !lineup.is_live {
                    game.close(now);
                }
            }
        }
    }
}

impl Competition {
    pub fn live_games(&self) -> impl Iterator<Item = &GameId> {
        self.latest_round().iter().filter_map(Match::live_game).map(|game| &game.id)
    }

    pub fn all_games(&self) -> impl Iterator<Item = &GameId> {
        self.matches().flat_map(|pairing| &pairing.games).map(|game| &game.id)
    }

    /// Counts a game that is over, if its match is waiting for it. The match then no longer is, so
    /// a game counts once however often it is offered.
    pub fn take_result(&mut self, online: &OnlineGame) {
        let Some(outcome) = online.game.outcome() else { return };
        let total_seeds = self.terms.total_seeds();
        for pairing in self.latest_round_mut() {
            let Some(game) = pairing.live_game().filter(|game| game.id == online.id) else {
                continue;
            };
            let first_players_side = game.first_players_side;
            let seeds = MatchScore::new(1).including(&online.game).seeds;
            let seeds = in_match_order(seeds, first_players_side).map(|seeds| seeds as u8);
            let winner = outcome.winner.map(|side| usize::from(side != first_players_side));

            pairing.is_playing = false;
            match online.absentees() {
                Some(absentees) => {
                    let loser = if winner == Some(0) { 1 } else { 0 };
                    let absence = Absence {
                        is_absent: in_match_order(absentees, first_players_side),
                        seeds_stored: seeds[loser],
                    };
                    pairing.decide_by_absence(absence, total_seeds);
                }
                None => pairing.add_score(GameScore { seeds, winner }),
            }
        }
    }

    /// Follows every change. Each match that is to be played online gets a game, and the rest let
    /// go of theirs. Matches that need the same shared phone take turns.
    pub fn schedule_games(&mut self) {
        self.stop_unwanted_games();
        let phones = self.shared_phones_by_match();
        let mut phones_in_use = HashSet::new();
        for (pairing, its_phones) in self.latest_round().iter().zip(&phones) {
            if pairing.is_playing {
                phones_in_use.extend(its_phones);
            }
        }
        for index in self.matches_awaiting_a_game() {
            if phones_in_use.is_disjoint(&phones[index]) {
                phones_in_use.extend(&phones[index]);
                self.begin_game(index);
            }
        }
    }

    fn is_to_be_played_online(&self, pairing: &Match) -> bool {
        !self.was_ended_early && pairing.result.is_none() && pairing.venue == Boards::Online
    }

    fn stop_unwanted_games(&mut self) {
        for index in 0..self.latest_round().len() {
            let pairing = &self.latest_round()[index];
            if pairing.is_playing && !self.is_to_be_played_online(pairing) {
                self.latest_round_mut()[index].is_playing = false;
            }
        }
    }

    /// Indexes into the latest round. A match that is between two games comes first, so that it
    /// keeps its phones.
    fn matches_awaiting_a_game(&self) -> Vec<usize> {
        let round = self.latest_round();
        let mut indexes = Vec::new();
        for (index, pairing) in round.iter().enumerate() {
            let has_room = pairing.games.len() < MOST_GAMES_BEGUN;
            if self.is_to_be_played_online(pairing) && !pairing.is_playing && has_room {
                indexes.push(index);
            }
        }
        indexes.sort_by_key(|&index| round[index].games.is_empty());
        indexes
    }

    fn shared_phones_by_match(&self) -> Vec<HashSet<u32>> {
        let players = self.players_by_id();
        let phones_of = |pairing: &Match| {
            pairing
                .players()
                .into_iter()
                .flatten()
                .filter_map(|id| players[&id].shared_phone)
                .collect()
        };
        self.latest_round().iter().map(phones_of).collect()
    }

    fn begin_game(&mut self, match_index: usize) {
        let counter = self.next_count();
        let id = GameId::derived(&self.salt, counter);
        let pairing = &mut self.latest_round_mut()[match_index];
        let first_players_side = Side::ALL[pairing.scores.len() % 2];
        pairing.games.push(MatchGame { id, first_players_side });
        pairing.is_playing = true;
    }

    /// What brings the games of `before` into line with this competition.
    pub fn game_updates_since(
        &self,
        before: &Competition,
        date: UnixTime,
        now: Uptime,
    ) -> Vec<GameUpdate> {
        // Most changes touch one round and no player, and a large competition has many rounds.
        let has_same_players = self.players == before.players;
        let may_differ = |index: usize| match (self.rounds.get(index), before.rounds.get(index)) {
            (Some(round), Some(earlier)) => !has_same_players || !Arc::ptr_eq(round, earlier),
            _ => true,
        };
        let mut earlier_games = before.list_games(may_differ);

        let mut updates = Vec::new();
        for (id, game) in self.list_games(may_differ) {
            match earlier_games.remove(id) {
                Some(earlier) if earlier.lineup == game.lineup => {}
                Some(_) => {
                    updates.push(GameUpdate::Edit(id.clone(), GameEdit::Follow(game.lineup)))
                }
                None => updates.push(GameUpdate::Create(self.new_game(id, game, date, now).into())),
            }
        }
        let dropped = earlier_games.into_keys();
        updates.extend(dropped.map(|id| GameUpdate::Edit(id.clone(), GameEdit::Erase)));
        updates
    }

    /// `is_wanted` chooses rounds by their indexes.
    fn list_games(&self, is_wanted: impl Fn(usize) -> bool) -> BTreeMap<&GameId, ListedGame<'_>> {
        let seats = self.seats();
        let mut games = BTreeMap::new();
        for (index, round) in self.rounds.iter().enumerate().filter(|(index, _)| is_wanted(*index))
        {
            for pairing in round.iter() {
                let Some([first, second]) = pairing.players() else { continue };
                for game in &pairing.games {
                    let player_on =
                        |side| if side == game.first_players_side { first } else { second };
                    let lineup = Lineup {
                        seats: BySide::from_fn(|side| seats[&player_on(side)].clone()),
                        is_live: pairing.live_game() == Some(game),
                    };
                    games
                        .insert(&game.id, ListedGame { lineup, within: pairing, round: index + 1 });
                }
            }
        }
        games
    }

    fn seats(&self) -> HashMap<PlayerId, Seat> {
        let mut labels = self.labels();
        let mut seats = HashMap::new();
        for player in &self.players {
            let token_hash = player.token_hash.clone().unwrap_or_default();
            seats.insert(player.id, Seat { token_hash, name: labels.remove(&player.id) });
        }
        seats
    }

    fn new_game(&self, id: &GameId, game: ListedGame, date: UnixTime, now: Uptime) -> OnlineGame {
        debug_assert!(game.lineup.is_live, "games are scheduled once, after a whole change");
        let new = NewGame { id: id.clone(), salt: self.salt.clone(), created: date, expires: None };
        let terms = GameTerms {
            start: Position::start(self.terms.rules),
            time_control: self.terms.time_control,
            wait: Some(Duration::from_secs(self.terms.wait.into())),
            allows_takebacks: false,
            match_length: Some(game.within.length),
        };
        let tally = game.within.tally();
        let score = if tally.played.is_multiple_of(2) { tally } else { tally.swapped() };
        let fixture = Fixture::new(self.id.clone(), game.round);
        OnlineGame::for_fixture(new, terms, fixture, game.lineup.seats, score, now)
    }
}

fn in_match_order<T>(values: BySide<T>, first_players_side: Side) -> [T; 2] {
    match first_players_side {
        Side::South => as_pair(values),
        Side::North => as_pair(values.swapped()),
    }
}
