//! Games and competitions in memory, and the one way to change them: write before show.
//!
//! A change is made to a copy, the copy is saved, and only then is it published. Nobody can
//! therefore see a move or a result that a crash would lose. Changes to one thing take turns, and
//! readers never wait for them.
//!
//! A competition may lock its games, but a game never locks its competition, so there is no
//! deadlock.

mod competitions;
mod games;
mod transaction;
mod watchdog;

use tokio::task::JoinError;

use crate::storage::StorageError;
pub use competitions::{CompetitionHandle, CompetitionRegistry, OnGames};
pub use games::{GameHandle, GameRegistry, Saving};
pub use watchdog::watch_forever;

/// Why something could not be read or changed.
#[derive(Debug, thiserror::Error)]
pub enum RegistryError {
    #[error("the game does not exist, or has expired")]
    NoSuchGame,
    #[error("the competition does not exist")]
    NoSuchCompetition,
    #[error("the database has as many competitions as it may")]
    TooManyCompetitions { limit: usize },
    #[error("the system gives no random numbers: {0}")]
    Random(#[from] getrandom::Error),
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error(transparent)]
    Task(#[from] JoinError),
}
