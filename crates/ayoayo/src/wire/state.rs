//! Where a game stands, for a program that knows no rules.

use serde::Serialize;

use crate::{Game, Hole, Side};

/// A game as the JSON of `ayo` and its server shows it: `position`, `legal`, `over` and `score`, and
/// once it is over, `winner` and `reason`.
///
/// ```
/// use ayoayo::{Game, State};
///
/// let json = serde_json::to_value(State::from(&Game::default()))?;
/// assert_eq!(json["position"], "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
/// assert_eq!(json["over"], false);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct State {
    position: String,
    legal: Vec<char>,
    over: bool,
    /// South's, then North's.
    score: [u8; 2],
    /// `south`, `north` or `draw`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    winner: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    reason: Option<&'static str>,
}

impl From<&Game> for State {
    fn from(game: &Game) -> State {
        let outcome = game.outcome();
        State {
            position: game.position().to_string(),
            legal: game.legal_moves().iter().map(Hole::letter).collect(),
            over: outcome.is_some(),
            score: [game.score().south, game.score().north],
            winner: outcome.map(|outcome| outcome.winner.map_or("draw", Side::name)),
            reason: outcome.map(|outcome| outcome.reason.name()),
        }
    }
}
