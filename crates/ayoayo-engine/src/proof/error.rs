//! The ways in which a proof can fail.

use ayoayo::{Hole, IllegalMove, Position, Rules};

use crate::solver::SolveError;

/// Why a proof could not be written, or does not prove its claim.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// The line with this number, counted from 1, is not as the format says.
    #[error("line {0}: {1}")]
    BadLine(usize, String),
    /// The text ends before its last line.
    #[error("it is cut short: its last line must be \"end\", with a line break after it")]
    CutShort,
    /// No proof can be given for these rules.
    #[error("{0} can have no proof: a repetition's score depends on where the cycle closes")]
    Unsupported(Rules),
    /// The moves run out before this position has one.
    #[error("it is cut short: it has no move for {0}")]
    TooFewMoves(Position),
    /// Every line has been won, and so many moves were never needed.
    #[error("it has moves left over after every line has ended: {0}")]
    MovesLeftOver(usize),
    /// The strategy's move here cannot be played.
    #[error("it plays {1} at {0}, which is illegal: {2}")]
    IllegalMove(Position, Hole, IllegalMove),
    /// Play can come back to this position, where the side that should win is not ahead.
    #[error("play can go round a cycle to {0}, and that repetition is no win")]
    Cycle(Position),
    /// Play can reach this position, where the game is drawn or lost.
    #[error("play can reach {0}, which is no win")]
    NoWin(Position),
    /// There is no win to prove.
    #[error("{0} is a draw with perfect play, so neither side has a winning strategy")]
    Draw(Rules),
    /// A position is too hard to solve in the solver's memory.
    #[error("a position is too hard for the solver; it needs more memory or larger tables")]
    TooLittleMemory,
    /// The solver could not value a position for some other reason.
    #[error(transparent)]
    Solve(SolveError),
    /// The host asked to stop.
    #[error("stopped before the work was done")]
    Stopped,
}

impl From<SolveError> for ProofError {
    fn from(error: SolveError) -> ProofError {
        match error {
            SolveError::Stopped => ProofError::Stopped,
            // Its message blames cycles, but search tables that are too small cause it too.
            SolveError::TooManyCircles => ProofError::TooLittleMemory,
            other => ProofError::Solve(other),
        }
    }
}
