//! Puzzles: positions from plausible games, with a proved verdict on every move.
//!
//! In a [`Puzzle`], exactly one move wins, or saves a draw. Those need the solver. A [`ForcedWin`]
//! is a win within a few moves, and can be found for any rule set.
//!
//! ```
//! use ayoayo::Rules;
//! use ayoayo_engine::Stopwatch;
//! use ayoayo_engine::puzzle::Finder;
//! use ayoayo_engine::solver::Solver;
//! use ayoayo_engine::tables::Tables;
//!
//! let rules: Rules = "ayoayo,seeds=2".parse()?;
//! let mut finder = Finder::new(rules, Solver::new(Tables::new(rules)?)?, 7)?;
//! finder.set_most_seeds(10);
//! // Not every game has a puzzle in it.
//! let mut puzzles = Vec::new();
//! for _ in 0..20 {
//!     puzzles.extend(finder.search_a_game(&Stopwatch::start())?);
//! }
//! let tries = &puzzles[0].steps[0].tries;
//! assert!(puzzles[0].accepts(&tries[0]) && !puzzles[0].accepts(&tries[1]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod difficulty;
mod finder;
mod forced_win;
mod move_summary;
mod self_play;
mod theme;

use ayoayo::{Game, Hole, Position};

use crate::MoveValue;
pub use finder::Finder;
pub use forced_win::{ForcedWin, ForcedWinFinder, Try};
pub use theme::Theme;

/// A position to solve, with all that is needed to judge any try. Every value in it is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The player is the side to move. No earlier position counts for repetition.
    pub position: Position,
    /// Whether there is a win to find, or only a draw.
    pub wins: bool,
    /// The player's turns along the main line. At the first, only one move is accepted.
    pub steps: Vec<Step>,
    /// From 0 to 100: how often, in percent, levels 1 to 7 go wrong in it.
    pub difficulty: u8,
    /// What its solution shows.
    pub themes: Vec<Theme>,
}

/// One turn of the player's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Every legal move, the best first. The first one's line has the best defence, up to the next
    /// step, and a wrong one's line is its refutation.
    pub tries: Vec<MoveValue>,
}

impl Puzzle {
    /// Whether a try keeps the win, or the draw.
    pub fn accepts(&self, tried: &MoveValue) -> bool {
        let margin = tried.value.hundredths();
        if self.wins { margin > 0 } else { margin >= 0 }
    }
}

/// Plays a move that is known to be legal.
fn play(game: &mut Game, hole: Hole) {
    game.play(hole).expect("the engine and the proofs name only legal moves");
}
