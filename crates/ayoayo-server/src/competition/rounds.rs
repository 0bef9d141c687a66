//! Beginning a round and taking it back, and entering and correcting results.

use std::sync::Arc;

use super::pairing::{self, knockout};
use super::{Absence, Boards, Competition, CompetitionError, Format, Match, PlayerId};

/// Where a match is in its competition.
#[derive(Clone, Copy, Debug)]
pub struct MatchAddress {
    /// From 1.
    pub round: usize,
    /// From 0.
    pub index: usize,
}

impl Competition {
    pub fn matches(&self) -> impl DoubleEndedIterator<Item = &Match> {
        self.rounds.iter().flat_map(|round| round.iter())
    }

    pub fn latest_round(&self) -> &[Match] {
        self.rounds.last().map_or(&[], |round| round)
    }

    pub(super) fn latest_round_mut(&mut self) -> &mut [Match] {
        self.rounds.last_mut().map_or(&mut [], Arc::make_mut)
    }

    /// Theirs in the latest round.
    pub fn match_of(&self, player: PlayerId) -> Option<&Match> {
        self.latest_round().iter().find(|pairing| pairing.index_of(player).is_some())
    }

    pub fn is_round_finished(&self) -> bool {
        self.latest_round().iter().all(|pairing| pairing.result.is_some())
    }

    /// Pairs the round with this number, from 1, unless that has been done already.
    pub fn begin_round(&mut self, number: usize) -> Result<(), CompetitionError> {
        if (1..=self.rounds.len()).contains(&number) {
            return Ok(());
        }
        if self.is_over() {
            return Err(CompetitionError::Over);
        }
        if number == 0 {
            let most = self.planned_rounds() as u32;
            return Err(CompetitionError::OutOfRange { field: "round", least: 1, most });
        }
        if number > self.rounds.len() + 1 || !self.is_round_finished() {
            return Err(CompetitionError::RoundUnfinished(number - 1));
        }
        let needs_new_draw = number == 1 || self.terms.format == Format::Swiss;
        if needs_new_draw && self.active_players().count() < 2 {
            return Err(CompetitionError::TooFewPlayers);
        }
        if number == 1 {
            self.field = self.active_players().map(|player| player.id).collect();
        }

        let mut round = Vec::new();
        for pairing in pairing::next_round(self)? {
            let board = next_board(round.iter());
            round.push(self.set_up(pairing, number, board));
        }
        self.rounds.push(round.into());
        Ok(())
    }

    /// Gives a new match its length, and unless it is a bye, its board. Someone who has
    /// withdrawn loses it at once.
    fn set_up(&self, mut pairing: Match, round_number: usize, board: u32) -> Match {
        pairing.length = self.terms.match_length(self.planned_rounds() - round_number);
        pairing.venue = self.terms.boards;
        let Some(ids) = pairing.players() else { return pairing };
        let players = ids.map(|id| self.player(id).expect("only players are paired"));

        pairing.board = Some(board);
        if players.iter().any(|player| player.needs_wooden_board) {
            pairing.venue = Boards::Wooden;
        }
        let is_absent = players.map(|player| player.is_withdrawn);
        if is_absent.contains(&true) {
            let absence = Absence { is_absent, seeds_stored: 0 };
            pairing.decide_by_absence(absence, self.terms.total_seeds());
        }
        pairing
    }

    /// Removes the latest round, with its results, unless that has been done already.
    pub fn take_back_round(&mut self, number: usize) -> Result<(), CompetitionError> {
        if number < self.rounds.len() {
            return Err(CompetitionError::NotLatestRound);
        }
        if number == self.rounds.len() {
            self.rounds.pop();
        }
        if !self.has_begun() {
            self.field.clear();
        }
        Ok(())
    }

    /// Refuses a result whose sender saw other scores than the match now has, unless it has
    /// theirs already.
    pub fn require_scores_seen(
        &self,
        address: MatchAddress,
        seen: &[[u32; 2]],
        sent: &[[u32; 2]],
    ) -> Result<(), CompetitionError> {
        let round = address.round.checked_sub(1).and_then(|index| self.rounds.get(index));
        let found = round.and_then(|round| round.get(address.index));
        let games = &found.ok_or(CompetitionError::NoSuchMatch)?.scores;
        let scores: Vec<[u32; 2]> = games.iter().map(|game| game.seeds.map(u32::from)).collect();
        if scores != seen && scores != sent {
            return Err(CompetitionError::StaleResult);
        }
        Ok(())
    }

    /// Replaces a match's result. Later pairings stand, except in a knockout that has a new winner.
    pub fn enter_result(
        &mut self,
        address: MatchAddress,
        scores: &[[u32; 2]],
        is_absent: [bool; 2],
    ) -> Result<(), CompetitionError> {
        let total_seeds = self.terms.total_seeds();
        let is_earlier_round = address.round < self.rounds.len();
        let is_round_in_play = !is_earlier_round && !self.was_ended_early;
        let corrected = self.match_mut(address)?;
        let winner_before = corrected.winner();
        corrected.enter(scores, is_absent, total_seeds, is_round_in_play)?;
        if !is_earlier_round {
            return Ok(());
        }
        if corrected.result.is_none() {
            return Err(CompetitionError::EarlierMatchUndecided);
        }
        if corrected.winner() != winner_before && self.terms.format == Format::Knockout {
            self.redraw_round_after(address.round)?;
        }
        Ok(())
    }

    /// Puts a knockout's rightful winner into the next round, if that would discard no
    /// game's result.
    fn redraw_round_after(&mut self, corrected_round: usize) -> Result<(), CompetitionError> {
        let number = corrected_round + 1;
        if number < self.rounds.len() {
            return Err(CompetitionError::TakeBackRoundsFirst { round: number });
        }
        let old_round = self.rounds.pop().expect("a later round has begun");
        let new_draw = knockout::next_round(self);
        for old in old_round.iter() {
            let is_replaced = !new_draw.iter().any(|new| has_same_players(new, old));
            if is_replaced && !old.scores.is_empty() {
                return Err(CompetitionError::LaterMatchPlayed { round: number });
            }
        }

        let mut round = Vec::new();
        for new in new_draw {
            let old = old_round.iter().find(|old| old.stage == new.stage);
            if let Some(old) = old
                && has_same_players(old, &new)
            {
                round.push(old.clone());
                continue;
            }
            // Where it can, it keeps the board that the pairings on the wall already show.
            let old_board = old.and_then(|old| old.board);
            let board = old_board.unwrap_or_else(|| next_board(old_round.iter().chain(&round)));
            round.push(self.set_up(new, number, board));
        }
        self.rounds.push(round.into());
        Ok(())
    }

    /// Moves a match onto a wooden board, which stops its online game, or back again.
    pub fn set_boards(
        &mut self,
        address: MatchAddress,
        boards: Boards,
    ) -> Result<(), CompetitionError> {
        self.match_mut(address)?.venue = boards;
        Ok(())
    }

    pub(super) fn give_up_current_match(&mut self, player: PlayerId, seeds_stored: u8) {
        let total_seeds = self.terms.total_seeds();
        for pairing in self.latest_round_mut() {
            if let Some(index) = pairing.index_of(player)
                && pairing.result.is_none()
            {
                let is_absent = [index == 0, index == 1];
                pairing.decide_by_absence(Absence { is_absent, seeds_stored }, total_seeds);
            }
        }
    }

    fn match_mut(&mut self, address: MatchAddress) -> Result<&mut Match, CompetitionError> {
        let round = address.round.checked_sub(1).and_then(|index| self.rounds.get_mut(index));
        let found = round.and_then(|round| Arc::make_mut(round).get_mut(address.index));
        found.ok_or(CompetitionError::NoSuchMatch)
    }
}

fn next_board<'a>(matches: impl Iterator<Item = &'a Match>) -> u32 {
    matches.filter_map(|other| other.board).max().unwrap_or(0) + 1
}

fn has_same_players(one: &Match, other: &Match) -> bool {
    one.stage == other.stage && one.first == other.first && one.second == other.second
}
