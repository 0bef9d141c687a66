//! Puts a failure of storage into words: all of it for the server's owner, and little for a client.

use std::error::Error;
use std::io;
use std::path::Path;

use rusqlite::ErrorCode;

use super::files;
use crate::refusal::Refusal;

pub type Failure = Box<dyn Error + Send + Sync>;

/// Logs the failure. Its text may hold paths, SQL or stored data, so the refusal has none of it.
pub fn report(what_failed: &str, failure: &Failure) -> Refusal {
    tracing::error!(error = %failure, "{what_failed}");
    let hint = match sqlite_code(failure) {
        Some(ErrorCode::DiskFull) => "its disk is full",
        _ => "its log gives the cause",
    };
    Refusal::unavailable(format!(
        "the server's storage has failed, and nothing was changed; {hint}"
    ))
}

/// Why a database could not be opened. SQLite may say only "disk I/O error", so the system is asked.
pub fn explain(failure: &Failure, database: &Path) -> String {
    use ErrorCode::{CannotOpen, DiskFull, ReadOnly, SystemIoFailure};

    let is_vague =
        matches!(sqlite_code(failure), Some(CannotOpen | DiskFull | ReadOnly | SystemIoFailure));
    if is_vague
        && let Ok(real_path) = database.canonicalize()
        && let Some(folder) = real_path.parent()
        && let Err(cause) = files::try_writing_in(folder)
    {
        return format!("cannot write in {}: {}", folder.display(), describe(&cause));
    }
    failure.downcast_ref().map_or_else(|| failure.to_string(), describe)
}

fn describe(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::StorageFull => format!("the disk is full: {error}"),
        _ => error.to_string(),
    }
}

fn sqlite_code(failure: &Failure) -> Option<ErrorCode> {
    failure.downcast_ref::<rusqlite::Error>()?.sqlite_error_code()
}
