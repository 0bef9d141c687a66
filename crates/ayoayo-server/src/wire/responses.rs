//! What clients receive, besides a game.

use std::collections::BTreeMap;

use ayoayo::{Message, Side};
use ayoayo_engine::{Analysis, Value};
use serde::Serialize;

use super::OnlineGameView;

/// The response to `POST /api/games`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Created {
    pub id: String,
    pub token: String,
    pub side: Side,
}

/// The response to `POST /api/games/ID/join`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Joined {
    pub token: String,
    pub side: Side,
}

/// The response to `GET /api/games/ID/seat`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seated {
    pub side: Side,
}

/// The response to `GET /api/challenges`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Challenges {
    /// Newest first.
    pub games: Vec<OnlineGameView>,
}

/// The response to `GET /api/tables`.
#[derive(Debug, Default, Serialize)]
pub struct TableValues {
    /// The most seeds on the board that the server's tables cover.
    pub seeds: u8,
    /// By its letter, the mover's final margin after each move that leads into the tables.
    pub moves: BTreeMap<char, i32>,
}

/// The response to `GET /api/solve`. Both maps are by a move's letter.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProvedValues {
    /// The mover's final margin after each legal move, or null if that was not proved in the time.
    moves: BTreeMap<char, Option<i32>>,
    /// Some best play that starts with each proved move, as joined letters.
    lines: BTreeMap<char, String>,
}

impl ProvedValues {
    pub fn is_complete(&self) -> bool {
        self.moves.values().all(Option::is_some)
    }
}

impl From<&Analysis> for ProvedValues {
    fn from(analysis: &Analysis) -> ProvedValues {
        let mut proved = ProvedValues::default();
        for valued in &analysis.moves {
            let letter = valued.hole.letter();
            let Value::Exact(margin) = valued.value else {
                proved.moves.insert(letter, None);
                continue;
            };
            proved.moves.insert(letter, Some(margin));
            proved.lines.insert(letter, valued.line.iter().map(|hole| hole.letter()).collect());
        }
        proved
    }
}

/// The response to `GET /server.json`. On a static host, that file has only `online`, which is false.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ServerInfo {
    pub online: bool,
    /// The address that invitations give, if the server's owner has set one.
    pub public_url: Option<String>,
    /// Where other machines on the local network reach the server, if they can.
    pub lan_url: Option<String>,
    /// Whether invitations can be listed as open challenges.
    pub challenges: bool,
    /// Whether it has tables, and will prove positions with them.
    pub solves: bool,
    pub version: &'static str,
}

/// The response to `GET /api/health` while all is well.
#[derive(Debug, Serialize)]
pub struct Health {
    status: &'static str,
}

impl Health {
    pub const OK: Health = Health { status: "ok" };
}

/// The response to any request that fails.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ErrorBody {
    /// The message in English.
    error: String,
    message: Message,
}

impl From<Message> for ErrorBody {
    fn from(message: Message) -> ErrorBody {
        ErrorBody { error: message.to_string(), message }
    }
}
