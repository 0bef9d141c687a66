//! One server to a database, by whatever name. A second would referee the same games from its own
//! memory, and overwrite the first one's moves.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::ErrorCode;

use super::error::DatabaseError;
use super::files::{self, FileId};
use super::schema;

/// The sole right to serve a database, until it is dropped.
///
/// Drop it after the connections: on Unix, closing any handle to a file lets go of SQLite's locks on it.
pub struct DatabaseLock {
    /// With every symbolic link resolved.
    path: PathBuf,
    file_id: FileId,
    _locked_files: Vec<File>,
}

impl DatabaseLock {
    /// Makes the database's file if it is not there, since only then has it a canonical path.
    pub fn acquire(given_path: &Path) -> Result<DatabaseLock, DatabaseError> {
        files::create_if_missing(given_path)?;
        let path = given_path.canonicalize()?;

        let mut locked_files = vec![try_lock(File::create(lock_path(&path))?)?];
        // Version 0.1.0 locks beside a link if the link's target was missing when it started.
        if given_path.is_symlink() && is_locked(given_path) {
            return Err(DatabaseError::InUse);
        }
        // The file itself is the same under a hard link or a new name. On other systems, a lock on
        // it would block SQLite's own.
        if cfg!(target_os = "linux") {
            locked_files.push(try_lock(File::open(&path)?)?);
        }
        if files::has_hard_links(&path)? {
            require_no_connection(&path)?;
            tracing::warn!(
                "the database has hard links; always open it by one name, or a crash can lose moves"
            );
        }
        Ok(DatabaseLock { file_id: FileId::of(&path)?, path, _locked_files: locked_files })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes to a deleted or replaced file still succeed, but the next start would not find them.
    pub fn require_in_place(&self) -> Result<(), DatabaseError> {
        if FileId::of(&self.path).is_ok_and(|file_id| file_id == self.file_id) {
            return Ok(());
        }
        Err(DatabaseError::Displaced(self.path.clone()))
    }
}

/// Every version must lock this same file, or one could not exclude another.
pub fn lock_path(database: &Path) -> PathBuf {
    database.with_added_extension("lock")
}

fn try_lock(file: File) -> Result<File, DatabaseError> {
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(DatabaseError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Whether a server is using the database by this very name.
pub fn is_locked(database: &Path) -> bool {
    let Ok(file) = File::open(lock_path(database)) else { return false };
    matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock))
}

/// Finds any program that has the database open, by any name, through SQLite's own locks.
pub fn require_no_connection(path: &Path) -> Result<(), DatabaseError> {
    let database = schema::connect(path)?;
    database.busy_timeout(Duration::ZERO)?;
    match database.execute_batch("PRAGMA locking_mode = EXCLUSIVE; SELECT * FROM sqlite_schema;") {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
            Err(DatabaseError::InUseByAnotherName)
        }
        result => Ok(result?),
    }
}
