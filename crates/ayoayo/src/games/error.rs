//! The ways in which a batch of games can be misused.

use super::Games;
use crate::{Hole, IllegalMove, Position};

/// Why [`Games`] could not be made, or could not step. A game is named by its index.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GamesError {
    /// So many games are over [`Games::MAX`].
    #[error("{0} games is over the limit of {limit}", limit = Games::MAX)]
    TooManyGames(usize),
    /// This position has no legal move.
    #[error("games cannot start from {0}, where the game is over")]
    FinishedStart(Position),
    /// A step did not have one column for each game.
    #[error("a step takes a column for each of the {games} games, but was given {columns}")]
    ColumnCount {
        /// How many games there are.
        games: usize,
        /// How many columns were given.
        columns: usize,
    },
    /// A column was not 0 to 5.
    #[error("game {game}: there is no column {column}; they are 0 to 5")]
    NoSuchColumn {
        /// The game.
        game: usize,
        /// What was given.
        column: u8,
    },
    /// The rules forbid a move.
    #[error("game {game}: column {}, which is {hole}, is illegal: {why}", .hole.column())]
    Illegal {
        /// The game.
        game: usize,
        /// The hole that its column names.
        hole: Hole,
        /// Why.
        why: IllegalMove,
    },
}
