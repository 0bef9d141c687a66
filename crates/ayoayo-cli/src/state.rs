//! A game's state, as programs see it.

use ayoayo::{Game, Hole, Side};
use ayoayo_engine::{MoveValue, Value};
use serde::Serialize;

#[derive(Serialize)]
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
            winner: outcome.map(|outcome| outcome.winner.map_or("draw", side_name)),
            reason: outcome.map(|outcome| outcome.reason.name()),
        }
    }
}

pub fn side_name(side: Side) -> &'static str {
    match side {
        Side::South => "south",
        Side::North => "north",
    }
}

/// A whole number if it is exact.
pub fn json_value(value: Value) -> serde_json::Value {
    match value {
        Value::Exact(seeds) => seeds.into(),
        Value::Estimate(_) => value.seeds().into(),
    }
}

pub fn letters(line: &[Hole]) -> Vec<char> {
    line.iter().map(|hole| hole.letter()).collect()
}

pub fn json_move(it: &MoveValue) -> serde_json::Value {
    serde_json::json!({
        "move": it.hole.letter(), "value": json_value(it.value), "exact": it.value.is_exact(),
        "line": letters(&it.line),
    })
}
