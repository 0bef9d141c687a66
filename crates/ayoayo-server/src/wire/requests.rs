//! What clients send about a game.

use serde::{Deserialize, Serialize};

use crate::presence::Greeting;
use crate::referee::{Action, Proposal, TimeControl};

/// The body of `POST /api/games`.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct CreateRequest {
    pub rules: Option<String>,
    pub side: Option<SideChoice>,
    pub name: Option<String>,
    pub clock: Option<ClockSettings>,
    /// The first position, unless it is the usual one.
    pub start: Option<String>,
    /// True by default.
    pub takebacks: Option<bool>,
    /// Whether it is an open challenge.
    pub listed: Option<bool>,
    /// More than one makes it a match.
    pub games: Option<u32>,
}

/// The side that a game's creator wants.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum SideChoice {
    #[default]
    South,
    North,
    Random,
}

/// A time control in seconds: either `per_move`, or `total` and perhaps `increment`.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ClockSettings {
    #[serde(skip_serializing_if = "Option::is_none")]
    per_move: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    increment: Option<u32>,
}

impl ClockSettings {
    /// Nothing, if the fields do not go together or one is out of range.
    pub fn time_control(self) -> Option<TimeControl> {
        let time_control = match (self.per_move, self.total, self.increment) {
            (Some(seconds), None, None) => TimeControl::PerMove { seconds },
            (None, Some(seconds), increment) => TimeControl::Total { seconds, increment },
            _ => return None,
        };
        time_control.is_within_limits().then_some(time_control)
    }
}

impl From<TimeControl> for ClockSettings {
    fn from(time_control: TimeControl) -> ClockSettings {
        match time_control {
            TimeControl::PerMove { seconds } => {
                ClockSettings { per_move: Some(seconds), total: None, increment: None }
            }
            TimeControl::Total { seconds, increment } => {
                ClockSettings { per_move: None, total: Some(seconds), increment }
            }
        }
    }
}

/// The body of `POST /api/games/ID/join`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct JoinRequest {
    pub name: Option<String>,
    /// A random secret. The same key gets the same token again.
    // `retry_key` is a released spelling.
    #[serde(alias = "retry_key")]
    pub key: Option<String>,
}

/// The body of `POST /api/games/ID/moves`.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveRequest {
    /// The number of moves before this one.
    pub ply: usize,
    #[serde(rename = "move")]
    pub letter: String,
    /// The revision that the player saw.
    #[cfg_attr(test, ts(optional, type = "number"))]
    pub revision: Option<u64>,
}

/// The body of `POST /api/games/ID/actions`.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ActionRequest {
    pub action: ActionName,
    /// The revision that the player saw.
    #[cfg_attr(test, ts(optional, type = "number"))]
    pub revision: Option<u64>,
}

/// A draw, a takeback or a rematch happens once both players have asked for it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ActionName {
    Resign,
    Draw,
    Takeback,
    Rematch,
    Decline,
    Cancel,
}

impl From<ActionName> for Action {
    fn from(name: ActionName) -> Action {
        match name {
            ActionName::Resign => Action::Resign,
            ActionName::Draw => Action::Propose(Proposal::Draw),
            ActionName::Takeback => Action::Propose(Proposal::Takeback),
            ActionName::Rematch => Action::Propose(Proposal::Rematch),
            ActionName::Decline => Action::Decline,
            ActionName::Cancel => Action::Cancel,
        }
    }
}

/// The body of `POST /api/games/ID/greetings`.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GreetingRequest {
    pub greeting: Greeting,
}

/// What a player sends on a live socket, to be shown as present.
#[derive(Deserialize)]
pub struct SeatMessage {
    pub token: String,
}

/// The query of `GET /api/solve`. A misspelt name is refused, or another position would be proved.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SolveQuery {
    pub rules: Option<String>,
    pub start: Option<String>,
    #[serde(default)]
    pub moves: String,
}

/// The query of `GET /api/tables`.
#[derive(Debug, Deserialize)]
pub struct TablesQuery {
    pub rules: Option<String>,
    pub position: String,
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn time_control(settings: &Value) -> Option<TimeControl> {
        ClockSettings::deserialize(settings).unwrap().time_control()
    }

    #[test]
    fn a_time_control_within_the_limits_is_shown_as_it_was_asked_for() {
        for settings in [
            json!({ "per_move": 1 }),
            json!({ "per_move": 1_209_600 }),
            json!({ "total": 1 }),
            json!({ "total": 60, "increment": 0 }),
            json!({ "total": 10_800, "increment": 180 }),
        ] {
            assert_eq!(json!(time_control(&settings).map(ClockSettings::from)), settings);
        }
    }

    #[test]
    fn settings_out_of_range_or_of_both_kinds_are_no_time_control() {
        for settings in [
            json!({}),
            json!({ "per_move": 0 }),
            json!({ "per_move": 1_209_601 }),
            json!({ "total": 0 }),
            json!({ "total": 10_801 }),
            json!({ "total": 60, "increment": 181 }),
            json!({ "increment": 1 }),
            json!({ "per_move": 30, "increment": 1 }),
            json!({ "per_move": 30, "total": 60 }),
        ] {
            assert_eq!(time_control(&settings), None, "{settings}");
        }
    }
}
