//! The ways in which work on tables can fail.

use std::path::PathBuf;

use ayoayo::{MAX_SEEDS, Position, Rules};

use crate::OutOfMemory;

/// Why tables could not be built, read or trusted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The rule set can have no exact tables, for this reason.
    #[error("{0} has no tables or solver: {1}")]
    Unsupported(Rules, &'static str),
    /// No position has this many seeds.
    #[error("{0} seeds is over the limit of {MAX_SEEDS}")]
    TooManySeeds(u8),
    /// Something is wrong with this file or folder.
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, FileFault),
    /// The reference rules disagree with the entry for this position.
    #[error("the entry for {0} is wrong: {1}")]
    WrongEntry(Position, String),
    /// There is not enough memory.
    #[error(transparent)]
    Memory(#[from] OutOfMemory),
    /// The host asked to stop.
    #[error("stopped before the work was done")]
    Stopped,
}

/// What is wrong with a table's file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileFault {
    /// The system would not read or write the file.
    #[error("{0}")]
    Io(String),
    /// The file is not there, though larger tables are.
    #[error("it is missing, though larger tables are there; building the tables again restores it")]
    Missing,
    /// The file is a table, but has been cut short or changed.
    #[error("it is damaged ({0}); building the tables again replaces it")]
    Damaged(&'static str),
    /// The file is something else, which a build will not overwrite.
    #[error("it is {0}; move it away or delete it")]
    Foreign(String),
    /// The file is in this later version of the format.
    #[error("it is in table format {0}, which needs a newer version of this program")]
    Newer(u16),
    /// The file changed while it was mapped, so what was read from it cannot be trusted.
    #[error("it changed while it was being read; try again")]
    Changed,
}
