//! The ways in which a solver can fail.

use ayoayo::{Position, Rules, Side};

use crate::OutOfMemory;
use crate::tables::TableError;

/// Why a game could not be solved, or a solution did not pass its check.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The game has the first rule set, and the solver the second.
    #[error("the game is {0}, but the solver has tables for {1}")]
    OtherRules(Rules, Rules),
    /// A table could not be read or built.
    #[error(transparent)]
    Table(#[from] TableError),
    /// There is not enough memory.
    #[error(transparent)]
    Memory(#[from] OutOfMemory),
    /// A search of a game that can cycle does not fit in the solver's memory, in work that has no
    /// use for mere bounds, such as a check.
    ///
    /// "Circles" are cycles. The name is released, so it stays.
    #[error("play can cycle among too many positions here; it needs more memory or larger tables")]
    TooManyCircles,
    /// Of many games, the one at this index needs more memory or larger tables.
    #[error("game {0} cannot be proved in the solver's memory")]
    Unproved(usize),
    /// This side's strategy fails at this position, for this reason.
    #[error("{0}'s strategy has a hole at {1}: {2}")]
    Hole(Side, Position, &'static str),
    /// The host stopped work that has no use for mere bounds, such as a check.
    #[error("stopped before the work was done")]
    Stopped,
}
