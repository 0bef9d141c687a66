//! The JSON in a game's column `details`.
//!
//! Released programs have written these bytes, so no name or shape here may change without a
//! migration, and a field that is added needs a default. That is why the referee's own types are
//! not stored: those are free to change.

use std::time::Duration;

use ayoayo::{BySide, EarlyEnd, MatchScore, Side};
use serde::{Deserialize, Serialize};

use crate::ids::{CompetitionId, TokenHash};
use crate::referee::{
    Answer, AnsweredOffer, Clock, FirstMoveWait, Fixture, Offer, Proposal, RunningClock, Seat,
    TimeControl,
};
use crate::storage::error::RowError;
use crate::time::{Uptime, whole_millis};

/// Whatever of a game has no column of its own.
#[derive(Deserialize, Serialize)]
pub struct Details {
    pub revision: u64,
    pub board_revision: u64,
    /// In seconds of Unix time.
    pub created: i64,
    pub salt: String,
    pub seats: BySide<Option<StoredSeat>>,
    pub clock: Option<StoredClock>,
    pub ending: Option<StoredEnding>,
    pub offer: Option<StoredOffer>,
    pub rematch: Option<String>,
    /// Each player's wins before this game.
    pub series: BySide<u32>,
    /// Each player's wins in a row before this game.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub streaks: BySide<u32>,
    /// The first position, unless it is the usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_takebacks: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wait: Option<StoredWait>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answered: Option<StoredAnswer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier_in_match: Option<StoredMatchScore>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fixture: Option<StoredFixture>,
}

fn is_zero(counts: &BySide<u32>) -> bool {
    *counts == BySide::default()
}

#[derive(Deserialize, Serialize)]
pub struct StoredSeat {
    token_hash: String,
    name: Option<String>,
}

impl StoredSeat {
    pub fn encode(seat: &Seat) -> StoredSeat {
        StoredSeat { token_hash: seat.token_hash.0.clone(), name: seat.name.clone() }
    }

    pub fn decode(&self) -> Seat {
        Seat { token_hash: TokenHash(self.token_hash.clone()), name: self.name.clone() }
    }
}

#[derive(Deserialize, Serialize)]
pub struct StoredClock {
    control: StoredTimeControl,
    /// In milliseconds, as the running side's turn began.
    left: BySide<u64>,
    /// Whose time runs, and from which millisecond of uptime.
    running: Option<(Side, u64)>,
}

impl StoredClock {
    pub fn encode(clock: &Clock) -> StoredClock {
        StoredClock {
            control: StoredTimeControl::encode(clock.time_control),
            left: BySide::from_fn(|side| whole_millis(clock.banked[side])),
            running: clock.running.map(|running| (running.side, running.from.as_millis())),
        }
    }

    pub fn decode(self) -> Result<Clock, RowError> {
        Ok(Clock {
            time_control: self.control.decode()?,
            banked: BySide::from_fn(|side| Duration::from_millis(self.left[side])),
            running: self
                .running
                .map(|(side, from)| RunningClock { side, from: Uptime::from_millis(from) }),
        })
    }
}

/// In seconds.
#[derive(Default, Deserialize, Serialize)]
pub struct StoredTimeControl {
    #[serde(skip_serializing_if = "Option::is_none")]
    per_move: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    increment: Option<u32>,
}

impl StoredTimeControl {
    pub fn encode(time_control: TimeControl) -> StoredTimeControl {
        let mut stored = StoredTimeControl::default();
        match time_control {
            TimeControl::PerMove { seconds } => stored.per_move = Some(seconds),
            TimeControl::Total { seconds, increment } => {
                stored.total = Some(seconds);
                stored.increment = increment;
            }
        }
        stored
    }

    pub fn decode(self) -> Result<TimeControl, RowError> {
        match (self.per_move, self.total) {
            (Some(seconds), None) => Ok(TimeControl::PerMove { seconds }),
            (None, Some(seconds)) => Ok(TimeControl::Total { seconds, increment: self.increment }),
            _ => Err(RowError::TimeControl),
        }
    }
}

/// A side here is the loser.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum StoredEnding {
    Resignation(Side),
    Time(Side),
    Forfeit(Side),
    Draw,
}

impl StoredEnding {
    pub fn encode(ending: EarlyEnd) -> Result<StoredEnding, RowError> {
        match ending {
            EarlyEnd::Resignation(loser) => Ok(StoredEnding::Resignation(loser)),
            EarlyEnd::Time(loser) => Ok(StoredEnding::Time(loser)),
            EarlyEnd::Forfeit(loser) => Ok(StoredEnding::Forfeit(loser)),
            EarlyEnd::Agreement(None) => Ok(StoredEnding::Draw),
            _ => Err(RowError::UnstorableEnding(ending)),
        }
    }

    pub fn decode(self) -> EarlyEnd {
        match self {
            StoredEnding::Resignation(loser) => EarlyEnd::Resignation(loser),
            StoredEnding::Time(loser) => EarlyEnd::Time(loser),
            StoredEnding::Forfeit(loser) => EarlyEnd::Forfeit(loser),
            StoredEnding::Draw => EarlyEnd::Agreement(None),
        }
    }
}

#[derive(Deserialize, Serialize)]
pub struct StoredOffer {
    action: StoredProposal,
    by: Side,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum StoredProposal {
    Draw,
    Takeback,
    Rematch,
}

impl StoredOffer {
    pub fn encode(offer: Offer) -> StoredOffer {
        let action = match offer.proposal {
            Proposal::Draw => StoredProposal::Draw,
            Proposal::Takeback => StoredProposal::Takeback,
            Proposal::Rematch => StoredProposal::Rematch,
        };
        StoredOffer { action, by: offer.by }
    }

    pub fn decode(self) -> Offer {
        let proposal = match self.action {
            StoredProposal::Draw => Proposal::Draw,
            StoredProposal::Takeback => Proposal::Takeback,
            StoredProposal::Rematch => Proposal::Rematch,
        };
        Offer { proposal, by: self.by }
    }
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum StoredAnswer {
    Accepted(StoredOffer),
    Declined(StoredOffer),
    Withdrawn(StoredOffer),
}

impl StoredAnswer {
    pub fn encode(answered: AnsweredOffer) -> StoredAnswer {
        let offer = StoredOffer::encode(answered.offer);
        match answered.answer {
            Answer::Accepted => StoredAnswer::Accepted(offer),
            Answer::Declined => StoredAnswer::Declined(offer),
            Answer::Withdrawn => StoredAnswer::Withdrawn(offer),
        }
    }

    pub fn decode(self) -> AnsweredOffer {
        let (answer, offer) = match self {
            StoredAnswer::Accepted(offer) => (Answer::Accepted, offer),
            StoredAnswer::Declined(offer) => (Answer::Declined, offer),
            StoredAnswer::Withdrawn(offer) => (Answer::Withdrawn, offer),
        };
        AnsweredOffer { offer: offer.decode(), answer }
    }
}

/// In milliseconds.
#[derive(Deserialize, Serialize)]
pub struct StoredWait {
    length: u64,
    until: Option<u64>,
}

impl StoredWait {
    pub fn encode(wait: FirstMoveWait) -> StoredWait {
        StoredWait { length: whole_millis(wait.length), until: wait.until.map(Uptime::as_millis) }
    }

    pub fn decode(self) -> FirstMoveWait {
        FirstMoveWait {
            length: Duration::from_millis(self.length),
            until: self.until.map(Uptime::from_millis),
        }
    }
}

#[derive(Deserialize, Serialize)]
pub struct StoredMatchScore {
    length: u32,
    played: u32,
    wins: BySide<u32>,
    seeds: BySide<u32>,
}

impl StoredMatchScore {
    pub fn encode(score: MatchScore) -> StoredMatchScore {
        let MatchScore { length, played, wins, seeds, .. } = score;
        StoredMatchScore { length, played, wins, seeds }
    }

    pub fn decode(self) -> MatchScore {
        let mut score = MatchScore::new(self.length);
        score.played = self.played;
        score.wins = self.wins;
        score.seeds = self.seeds;
        score
    }
}

#[derive(Deserialize, Serialize)]
pub struct StoredFixture {
    competition: String,
    round: usize,
    arrived: BySide<bool>,
    closed: bool,
    stopped: bool,
}

impl StoredFixture {
    pub fn encode(fixture: &Fixture) -> StoredFixture {
        StoredFixture {
            competition: fixture.competition.to_string(),
            round: fixture.round,
            arrived: fixture.arrived,
            closed: fixture.is_closed,
            stopped: fixture.is_stopped,
        }
    }

    pub fn decode(self) -> Fixture {
        Fixture {
            competition: CompetitionId(self.competition),
            round: self.round,
            arrived: self.arrived,
            is_closed: self.closed,
            is_stopped: self.stopped,
        }
    }
}
