//! What clients send about a competition, and the short answers that they get.

use serde::{Deserialize, Serialize};

use super::ClockSettings;
use crate::competition::{Boards, Format, PlayerId, RosterEntry};

/// The body of `POST /api/events`.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct TermsRequest {
    pub name: String,
    pub format: Format,
    pub rules: Option<String>,
    pub clock: Option<ClockSettings>,
    pub boards: Option<Boards>,
    /// In a match.
    pub games: Option<u32>,
    /// In a knockout's matches from the quarter-finals on.
    pub late_games: Option<u32>,
    pub third_place: Option<bool>,
    /// Of a Swiss.
    pub rounds: Option<u32>,
    /// The seconds that a player has for their first move in an online game.
    pub wait: Option<u32>,
}

/// The response to that.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CompetitionCreated {
    pub id: String,
    pub code: String,
    pub token: String,
}

/// The body of `POST /api/events/ID`. What is left out stays as it is.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct CompetitionChange {
    pub terms: Option<TermsRequest>,
    /// Every player, in the order of seeding.
    pub order: Option<Vec<PlayerId>>,
    pub open: Option<bool>,
    pub ended: Option<bool>,
}

/// The body of `POST /api/events/ID/players`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct EnterRequest {
    pub name: String,
    pub team: Option<String>,
    /// A random secret. The same key gets the same player and token again.
    pub key: Option<String>,
}

/// The body of `POST /api/events/ID/seat`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ClaimRequest {
    pub pass: String,
    /// A random secret. The same key gets the same player and token again.
    pub key: Option<String>,
}

/// The response to both of those.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entered {
    pub player: PlayerId,
    pub token: String,
}

/// The body of `POST /api/events/ID/phone`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PhoneRequest {
    /// Those of every player on the phone.
    pub tokens: Vec<String>,
}

/// The body of `POST /api/events/ID/roster`.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RosterRequest {
    pub players: Vec<RosterEntry>,
}

/// The body of `POST /api/events/ID/rounds`.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoundRequest {
    /// From 1.
    pub round: usize,
}

/// The body of `POST /api/events/ID/results`. Each pair is in the order of the match's players.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ResultRequest {
    /// From 1.
    pub round: usize,
    /// From 0.
    #[serde(rename = "match")]
    pub index: usize,
    /// Each game's seeds.
    pub scores: Vec<[u32; 2]>,
    /// Who did not turn up for the games after those.
    pub absent: Option<[bool; 2]>,
    /// The scores that the organiser saw. If the match has others by now, nothing is saved.
    pub seen: Option<Vec<[u32; 2]>>,
}

/// The body of `POST /api/events/ID/boards`.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardsRequest {
    pub round: usize,
    #[serde(rename = "match")]
    pub index: usize,
    pub boards: Boards,
}

/// The response to `GET /api/codes/CODE`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Found {
    pub id: String,
}

/// The response to `GET /api/events/ID/seat`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Role {
    /// Null for the organiser.
    pub player: Option<PlayerId>,
}

/// The response to `GET /api/events/ID/passes`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Passes {
    pub passes: Vec<Pass>,
}

/// A code that gives a player's seat to a device, once.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pass {
    pub player: PlayerId,
    pub pass: String,
}
