//! Why a move cannot be played.

use crate::Message;
use crate::catalogue::game as say;

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// The hole is the opponent's.
    OtherRow,
    /// The hole has no seeds.
    EmptyHole,
    /// The hole is an uur.
    Uur,
    /// The relay would not stop within [`MAX_LAPS`](crate::MAX_LAPS) laps.
    EndlessRelay,
    /// The opponent's row is empty, and the move would leave it so while another would not.
    MustFeed,
    /// The move would empty the opponent's row while another would not.
    GrandSlam,
}

impl IllegalMove {
    /// What it prints, for translating.
    pub fn message(&self) -> Message {
        match self {
            IllegalMove::GameOver => say::game_over(),
            IllegalMove::OtherRow => say::other_row(),
            IllegalMove::EmptyHole => say::empty_hole(),
            IllegalMove::Uur => say::uur(),
            IllegalMove::EndlessRelay => say::endless_relay(),
            IllegalMove::MustFeed => say::must_feed(),
            IllegalMove::GrandSlam => say::grand_slam(),
        }
    }
}
