//! What the engine finds out about a position.

use std::fmt;

use ayoayo::{Game, Hole};

/// One seed, in the hundredths that estimates are counted in.
pub(crate) const SEED: i32 = 100;

/// The final margin in seeds for the side to move, stores included, under best play.
///
/// ```
/// use ayoayo_engine::Value;
///
/// assert_eq!(Value::Exact(4).hundredths(), 400);
/// assert_eq!((-Value::Estimate(365)).to_string(), "-3.7");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// Proved, in seeds.
    Exact(i32),
    /// A judgement, in hundredths of a seed.
    Estimate(i32),
}

impl Value {
    /// Whether it is proved.
    pub fn is_exact(self) -> bool {
        matches!(self, Value::Exact(_))
    }

    /// The value in hundredths of a seed.
    pub fn hundredths(self) -> i32 {
        match self {
            Value::Exact(seeds) => seeds * SEED,
            Value::Estimate(hundredths) => hundredths,
        }
    }

    /// The value in seeds.
    pub fn seeds(self) -> f64 {
        f64::from(self.hundredths()) / f64::from(SEED)
    }

    /// The same number, without any claim that it is proved.
    pub(crate) fn as_estimate(self) -> Value {
        Value::Estimate(self.hundredths())
    }
}

/// The same value for the other side.
impl std::ops::Neg for Value {
    type Output = Value;

    fn neg(self) -> Value {
        match self {
            Value::Exact(seeds) => Value::Exact(-seeds),
            Value::Estimate(hundredths) => Value::Estimate(-hundredths),
        }
    }
}

/// `+4` when exact, and `+3.7` when not.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Value::Exact(0) => f.pad("0"),
            Value::Exact(seeds) => f.pad(&format!("{seeds:+}")),
            Value::Estimate(hundredths) => {
                let tenths = (hundredths.abs() + 5) / 10;
                let sign = if hundredths < 0 && tenths > 0 { '-' } else { '+' };
                f.pad(&format!("{sign}{}.{}", tenths / 10, tenths % 10))
            }
        }
    }
}

/// A move, with what it is worth to its player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    pub hole: Hole,
    /// The mover's final margin if they play it.
    pub value: Value,
    /// The play that the engine expects, starting with this move.
    pub line: Vec<Hole>,
}

/// Which values a search or a proof is to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// The position's value, with a move that secures it.
    BestMove,
    /// The value of every legal move.
    EveryMove,
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The value for the side to move. In a finished game it is their final margin.
    pub value: Value,
    /// The moves that were valued, the engine's choice first. A finished game has none.
    pub moves: Vec<MoveValue>,
    /// How many moves ahead the search looked.
    pub depth: u32,
    /// How many positions had their moves played.
    pub nodes: u64,
}

impl Analysis {
    /// The engine's choice, unless the game is over.
    pub fn best(&self) -> Option<&MoveValue> {
        self.moves.first()
    }

    /// The final margin of a game that is over.
    pub(crate) fn of_finished_game(game: &Game) -> Analysis {
        debug_assert!(game.outcome().is_some(), "the game is not over");
        let margin = game.score().lead(game.position().turn());
        Analysis { value: Value::Exact(margin), moves: Vec::new(), depth: 0, nodes: 0 }
    }

    /// An analysis with every legal move, the choice first. The position's value is exact only if
    /// they all are, since any estimate may hide a better move.
    pub(crate) fn of_every_move(moves: Vec<MoveValue>, depth: u32, nodes: u64) -> Analysis {
        let choice = moves.first().expect("a game that is not over has a legal move");
        let are_all_exact = moves.iter().all(|valued| valued.value.is_exact());
        let value = if are_all_exact { choice.value } else { choice.value.as_estimate() };
        Analysis { value, moves, depth, nodes }
    }

    /// Whether its value, and that of each of its moves, is exact.
    pub(crate) fn is_proved(&self) -> bool {
        self.value.is_exact() && self.moves.iter().all(|valued| valued.value.is_exact())
    }
}
