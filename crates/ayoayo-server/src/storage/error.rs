//! What can go wrong in storage: all of it for the server's owner, and little for a client.

use std::io;
use std::path::{Path, PathBuf};

use ayoayo::{EarlyEnd, IllegalMove, Message, MoveListError, PositionError, RulesError};
use rusqlite::ErrorCode;

use super::files;
use crate::catalogue as say;

/// All that a client may learn of a failure. Nothing was changed, and the log has the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum StorageError {
    DiskFull,
    Other,
}

impl StorageError {
    pub fn message(&self) -> Message {
        match self {
            StorageError::DiskFull => say::disk_full(),
            StorageError::Other => say::storage_failed(),
        }
    }
}

/// A failure in full. Its text may hold paths, SQL or stored data, so no client may see it.
#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Row(#[from] RowError),
    #[error("there is no such file")]
    Missing,
    #[error("it is empty")]
    Empty,
    #[error("it belongs to another program")]
    Foreign,
    #[error(
        "its schema is version {found}, newer than this program's {known}; upgrade the program"
    )]
    Newer { found: usize, known: usize },
    #[error("another server is using it")]
    InUse,
    #[error("it has hard links, and another server or program is using it")]
    InUseByAnotherName,
    #[error("{} has been moved, replaced or deleted", .0.display())]
    Displaced(PathBuf),
    #[error("the thread that writes has stopped")]
    WriterStopped,
}

/// Why a game or a competition cannot be made from its row, or a row from it.
#[derive(Debug, thiserror::Error)]
pub enum RowError {
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Start(#[from] PositionError),
    #[error(transparent)]
    Moves(#[from] MoveListError),
    #[error("it has an early ending, though {0}")]
    Ending(#[from] IllegalMove),
    #[error("its clock has no time control, or has two")]
    TimeControl,
    #[error("the schema has no spelling for the ending {0:?}")]
    UnstorableEnding(EarlyEnd),
}

impl DatabaseError {
    /// Logs the failure, and returns what a client may be told.
    pub(super) fn report(&self, what_failed: &str) -> StorageError {
        tracing::error!(error = %self, "{what_failed}");
        match self.sqlite_code() {
            Some(ErrorCode::DiskFull) => StorageError::DiskFull,
            _ => StorageError::Other,
        }
    }

    /// Why a database could not be opened. SQLite may say only "disk I/O error", so this tries a
    /// write beside the database to learn more from the system.
    pub fn diagnose(&self, database: &Path) -> String {
        use ErrorCode::{CannotOpen, DiskFull, ReadOnly, SystemIoFailure};

        let is_vague =
            matches!(self.sqlite_code(), Some(CannotOpen | DiskFull | ReadOnly | SystemIoFailure));
        if is_vague
            && let Ok(real_path) = database.canonicalize()
            && let Some(folder) = real_path.parent()
            && let Err(cause) = files::try_writing_in(folder)
        {
            return format!("cannot write in {}: {}", folder.display(), describe(&cause));
        }
        match self {
            DatabaseError::Io(error) => describe(error),
            _ => self.to_string(),
        }
    }

    fn sqlite_code(&self) -> Option<ErrorCode> {
        match self {
            DatabaseError::Sqlite(error) => error.sqlite_error_code(),
            _ => None,
        }
    }
}

fn describe(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::StorageFull => format!("the disk is full: {error}"),
        _ => error.to_string(),
    }
}
