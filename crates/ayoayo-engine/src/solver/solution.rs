//! What a solver answers.

use ayoayo::{Game, Hole, Position, Rules, Side};

use super::Bounds;
use super::check::Claim;
use crate::OutOfMemory;
use crate::tables::TableError;

/// What is proved of a game. Values are final margins for the side to move, stores included, and
/// allow for a repetition of any of the game's earlier positions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The bounds meet, unless the solver was stopped or ran out of memory.
    pub value: Bounds,
    /// A move that secures the lower bound, unless the game is over.
    pub best: Option<Hole>,
    /// Each legal move in hole order, if they were asked for.
    pub moves: Vec<(Hole, Bounds)>,
    /// How many positions had their moves played.
    pub nodes: u64,
    /// Whether some bounds are apart because play can circle among more positions than fit in the
    /// solver's memory. More memory or larger tables would help.
    pub out_of_memory: bool,
}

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
    /// Play can circle among more positions than fit in the solver's memory, in work that bounds
    /// would not do for.
    #[error("play can circle among too many positions here; it needs more memory or larger tables")]
    TooManyCircles,
    /// This side's strategy fails at this position, for this reason.
    #[error("{0}'s strategy has a hole at {1}: {2}")]
    Hole(Side, Position, &'static str),
    /// The host stopped a check.
    #[error("stopped before the check was done")]
    Stopped,
}

impl Solution {
    /// What each side must be shown to secure after each move, for this to be right.
    pub(super) fn claims(&self, game: &Game) -> Result<Vec<(Position, Claim)>, SolveError> {
        let (position, mover) = (game.position(), game.position().turn());
        let hole = |why| SolveError::Hole(mover, position, why);
        if game.outcome().is_some() {
            let is_right = self.value.exact() == Some(game.score().lead(mover));
            return is_right.then(Vec::new).ok_or(hole("the game ends otherwise"));
        }
        let best = (self.best.ok_or(hole("it has no move"))?, self.value);
        let unlisted = game.legal_moves().iter().map(|it| (it, self.value));
        let claim = |side: Side, (it, least): (Hole, i32)| {
            let after = position.play(it).map_err(|_| hole("its move is illegal"))?;
            Ok((after, Claim { side, least }))
        };
        let lower = self.moves.iter().copied().chain([best]).map(|(it, value)| (it, value.lower));
        let upper =
            self.moves.iter().copied().chain(unlisted).map(|(it, value)| (it, -value.upper));
        lower.map(|it| claim(mover, it)).chain(upper.map(|it| claim(!mover, it))).collect()
    }
}
