//! What a solver answers.

use ayoayo::Hole;

use crate::bounds::Bounds;

/// What is proved of a game. Values are final margins for the side to move, stores included, and
/// allow for a repetition of any of the game's earlier positions.
///
/// ```
/// use ayoayo::{Game, Position, Rules};
/// use ayoayo_engine::Stopwatch;
/// use ayoayo_engine::solver::Solver;
/// use ayoayo_engine::tables::Tables;
///
/// let rules = Rules::default();
/// let mut solver = Solver::new(Tables::new(rules)?)?;
/// let mut game = Game::from(Position::parse(rules, "0-0-0-1-1-0-1-0-0-0-1-0-0-0-S")?);
/// game.play_list("D b F f")?;
///
/// // South would win from this position, but here North can force a repetition.
/// let fresh = solver.solve(&Game::from(game.position()), &Stopwatch::start())?;
/// let real = solver.solve(&game, &Stopwatch::start())?;
/// assert_eq!(fresh.value.exact(), Some(2));
/// assert_eq!(real.value.exact(), Some(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// Whether some bounds are apart because play can cycle among more positions than fit in the
    /// solver's memory. More memory or larger tables would help.
    pub out_of_memory: bool,
}
