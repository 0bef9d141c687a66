use serde::Serialize;

use crate::{Game, Side};

/// A game as the JSON of `ayo` and its server shows it: `position`, `legal`, `over` and `score`, and
/// once it is over, `winner` and `reason`.
#[derive(Clone, Debug, Serialize)]
pub struct State {
    position: String,
    legal: Vec<char>,
    over: bool,
    score: [u8; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
}

impl From<&Game> for State {
    fn from(game: &Game) -> State {
        let outcome = game.outcome();
        State {
            position: game.position().to_string(),
            legal: game.legal_moves().iter().map(|hole| hole.letter()).collect(),
            over: outcome.is_some(),
            score: [game.score().south, game.score().north],
            winner: outcome.map(|outcome| outcome.winner.map_or("draw", Side::name)),
            reason: outcome.map(|outcome| outcome.reason.name()),
        }
    }
}
