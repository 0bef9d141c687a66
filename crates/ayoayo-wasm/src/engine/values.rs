//! The engine's values, as the page gets them.

use ayoayo_engine::Analysis;
use serde::Serialize;

/// A move, and what it is worth.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveValue {
    /// From 0 (A) to 11 (f).
    hole: usize,
    /// The mover's final margin in seeds.
    value: f64,
    /// Whether that is proved.
    exact: bool,
    /// The best play that was found, from this move on, as joined letters.
    line: String,
}

/// Every legal move's value.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveValues {
    /// The best first.
    moves: Vec<MoveValue>,
    depth: u32,
}

impl From<&ayoayo_engine::MoveValue> for MoveValue {
    fn from(valued: &ayoayo_engine::MoveValue) -> MoveValue {
        MoveValue {
            hole: valued.hole.index(),
            value: valued.value.seeds(),
            exact: valued.value.is_exact(),
            line: valued.line.iter().map(|hole| hole.letter()).collect(),
        }
    }
}

impl From<&Analysis> for MoveValues {
    fn from(analysis: &Analysis) -> MoveValues {
        let moves = analysis.moves.iter().map(MoveValue::from).collect();
        MoveValues { moves, depth: analysis.depth }
    }
}
