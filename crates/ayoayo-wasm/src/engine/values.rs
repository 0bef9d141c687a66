//! The engine's values, as the page gets them.

use ayoayo::{Game, Hole};
use ayoayo_engine::{Analysis, Value};
use serde::{Deserialize, Serialize};

use crate::Result;

/// A move, and what it is worth.
#[derive(Debug, Deserialize, Serialize)]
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

impl MoveValue {
    pub(super) fn proves(&self, hole: Hole) -> bool {
        self.exact && self.hole == hole.index()
    }

    /// Puts this exact value and its line in place of the engine's, for the same move of `game`.
    pub(super) fn replace(&self, valued: &mut ayoayo_engine::MoveValue, game: &Game) -> Result<()> {
        let mut played_out = game.clone();
        played_out.play_list(&self.line).map_err(|error| error.message())?;
        valued.line = played_out.moves()[game.moves().len()..].to_vec();
        valued.value = Value::Exact(self.value as i32);
        Ok(())
    }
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
