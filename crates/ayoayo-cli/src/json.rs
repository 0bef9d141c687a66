//! JSON for programs: the forms that several commands share, and how an answer is written.
//!
//! The state of a game has its form in the library, as [`ayoayo::State`].

use std::io::{self, Write};

use ayoayo::Hole;
use ayoayo_engine::{Analysis, MoveValue, Value};
use serde::{Serialize, Serializer};

/// Writes an answer as one line.
pub fn write_line(out: &mut impl Write, answer: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(answer)?;
    line.push(b'\n');
    out.write_all(&line)
}

/// Writes an answer as one line of standard output.
pub fn print(answer: &impl Serialize) -> anyhow::Result<()> {
    write_line(&mut io::stdout(), answer)?;
    Ok(())
}

/// As [`print()`], with the keys of each object in alphabetical order, as `json!` gives them.
pub fn print_sorted(answer: &impl Serialize) -> anyhow::Result<()> {
    print(&serde_json::to_value(answer)?)
}

/// A value in seeds: an integer if it is exact, and a number with a decimal point if not.
#[derive(Clone, Copy)]
pub struct Seeds(pub Value);

impl Serialize for Seeds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Seeds(value) = *self;
        match value {
            Value::Exact(seeds) => serializer.serialize_i32(seeds),
            Value::Estimate(_) => serializer.serialize_f64(value.seeds()),
        }
    }
}

/// A line of play, as a list of its holes' letters.
pub fn letters(line: &[Hole]) -> Vec<char> {
    line.iter().map(|hole| hole.letter()).collect()
}

/// A move, its value, and the line that the engine expects.
#[derive(Serialize)]
pub struct ValuedMove {
    /// Null only for the choice in a finished game.
    #[serde(rename = "move")]
    hole: Option<char>,
    value: Seeds,
    exact: bool,
    line: Vec<char>,
}

impl ValuedMove {
    /// The engine's choice, with the value of the position. That is an estimate unless the choice
    /// is proved best, even where the move's own value is exact.
    pub fn chosen_by(analysis: &Analysis) -> ValuedMove {
        let best = analysis.best();
        ValuedMove {
            hole: best.map(|best| best.hole.letter()),
            value: Seeds(analysis.value),
            exact: analysis.value.is_exact(),
            line: best.map(|best| letters(&best.line)).unwrap_or_default(),
        }
    }

    /// Each of these moves, with its own value.
    pub fn list(moves: &[MoveValue]) -> Vec<ValuedMove> {
        moves.iter().map(ValuedMove::from).collect()
    }
}

impl From<&MoveValue> for ValuedMove {
    fn from(valued: &MoveValue) -> ValuedMove {
        ValuedMove {
            hole: Some(valued.hole.letter()),
            value: Seeds(valued.value),
            exact: valued.value.is_exact(),
            line: letters(&valued.line),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_exact_value_is_an_integer() {
        let values = [Value::Exact(-4), Value::Estimate(400), Value::Estimate(-125)];
        let mut out = Vec::new();
        write_line(&mut out, &values.map(Seeds)).unwrap();
        assert_eq!(String::from_utf8(out).unwrap(), "[-4,4.0,-1.25]\n");
    }
}
