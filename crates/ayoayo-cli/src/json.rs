//! Values and moves, as JSON shows them.

use ayoayo::Hole;
use ayoayo_engine::{MoveValue, Value};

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
