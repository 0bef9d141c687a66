//! What an organiser chooses: the format, the rules, the clock and the length of a match.

use std::ops::RangeInclusive;

use ayoayo::{Position, Rules};
use serde::{Deserialize, Serialize};

use super::CompetitionError;
use super::roster::required_name;
use crate::referee::TimeControl;

/// The quarter-finals, the semi-finals and the final.
const LATE_ROUNDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Swiss,
    RoundRobin,
    Knockout,
}

/// Where a match is played. The organiser enters the results from wooden boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Boards {
    #[default]
    Online,
    Wooden,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub name: String,
    pub format: Format,
    pub rules: Rules,
    pub time_control: Option<TimeControl>,
    pub boards: Boards,
    /// In a match.
    pub games: u32,
    /// In a knockout's matches from the quarter-finals on, if they differ.
    pub late_games: Option<u32>,
    pub has_third_place: bool,
    /// Of a Swiss. Without it, there are enough to find one winner.
    pub rounds: Option<u32>,
    /// The seconds that a player has for their first move in an online game.
    pub wait: u32,
}

impl Format {
    /// A round robin's matches grow as the square of its players.
    pub fn max_players(self) -> usize {
        match self {
            Format::RoundRobin => 200,
            Format::Swiss | Format::Knockout => 512,
        }
    }
}

impl Terms {
    pub const DEFAULT_GAMES: u32 = 2;
    pub const DEFAULT_WAIT: u32 = 300;
    pub const MAX_GAMES: u32 = 25;
    const MAX_SWISS_ROUNDS: u32 = 40;

    pub(super) fn validated(mut self) -> Result<Terms, CompetitionError> {
        self.name = required_name(&self.name)?;
        require_within("games", Some(self.games), 1..=Terms::MAX_GAMES)?;
        require_within("late_games", self.late_games, 1..=Terms::MAX_GAMES)?;
        require_within("rounds", self.rounds, 1..=Terms::MAX_SWISS_ROUNDS)?;
        require_within("wait", Some(self.wait), 1..=TimeControl::MAX_PER_MOVE)?;
        if self.format != Format::Swiss && self.rounds.is_some() {
            return Err(CompetitionError::OnlyForSwiss);
        }
        if self.format != Format::Knockout && (self.late_games.is_some() || self.has_third_place) {
            return Err(CompetitionError::OnlyForKnockout);
        }
        Ok(self)
    }

    pub(super) fn has_same_play_as(&self, other: &Terms) -> bool {
        *self == Terms { name: self.name.clone(), rounds: self.rounds, wait: self.wait, ..*other }
    }

    pub(super) fn rounds_for(&self, players: usize) -> usize {
        let players = players.max(2);
        let halvings = players.next_power_of_two().ilog2() as usize;
        match self.format {
            Format::Swiss => self.rounds.map_or(halvings, |rounds| rounds as usize),
            Format::RoundRobin => players.next_multiple_of(2) - 1,
            Format::Knockout => halvings,
        }
    }

    /// The games in a match, in a round that has so many after it.
    pub(super) fn match_length(&self, rounds_after: usize) -> u32 {
        match self.late_games {
            Some(games) if rounds_after < LATE_ROUNDS => games,
            _ => self.games,
        }
    }

    /// In one game.
    pub fn total_seeds(&self) -> u8 {
        Position::start(self.rules).seeds_on_board()
    }
}

pub fn require_within(
    field: &'static str,
    value: Option<u32>,
    range: RangeInclusive<u32>,
) -> Result<(), CompetitionError> {
    match value {
        Some(value) if !range.contains(&value) => {
            Err(CompetitionError::OutOfRange { field, least: *range.start(), most: *range.end() })
        }
        _ => Ok(()),
    }
}
