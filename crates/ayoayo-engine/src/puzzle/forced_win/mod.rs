//! Puzzles that need no solver: a win within a few moves, proved by trying every line.

mod finder;
mod proof;
mod tree;
mod variety;

use ayoayo::{Hole, Position, Setup};

use super::Theme;
pub use finder::ForcedWinFinder;

/// A position where the side to move wins within a few moves of their own, against every defence.
///
/// The player has won when the game ends in their favour, or when they are its
/// [certain winner](Position::certain_winner). The opponent's reply to the last move may bring that
/// about, provided that every legal reply does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ForcedWin {
    /// The player is the side to move. No earlier position counts for repetition.
    pub position: Position,
    /// The fewest moves of the player's that force the win, from 1 to 4.
    pub moves: u8,
    /// Every legal move: those that win first, and the quickest of them first. Most of them fail.
    pub tries: Vec<Try>,
    /// From 0 to 100: how often, in percent, levels 1 to 7 go wrong in it.
    pub difficulty: u8,
    /// What its main line shows. That line follows the first try of each turn.
    pub themes: Vec<Theme>,
}

/// A legal move in a [`ForcedWin`], and what comes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Try {
    /// The move.
    pub hole: Hole,
    /// Whether it forces the win in the moves that are left.
    pub wins: bool,
    /// The move, and the best reply unless the move decides the game. That is the most stubborn
    /// reply to a try that wins, and the refutation of one that fails.
    pub line: Vec<Hole>,
    /// The player's next turn, in the order of [`ForcedWin::tries`]. It is empty if the try fails,
    /// or if its line reaches the win.
    pub next: Vec<Try>,
    /// Where the line ends. With it, tries under two rule sets are equal only if they play alike.
    end: Setup,
}
