//! Copies a database, whether or not a server is using it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

use super::error::DatabaseError;
use super::files::{self, FileId};
use super::{exclusion, schema};

/// The copy is made under a name that starts so, and renamed once it is whole.
const DRAFT_PREFIX: &str = ".ayo-backup-";
/// A draft that has not changed for this long was left by a backup that was killed. Age is used
/// instead of a lock, which on some systems would keep SQLite from writing the draft.
const ABANDONED_AFTER: Duration = Duration::from_hours(1);
/// The suffixes of the files that SQLite keeps beside a database that is open.
const SIDE_FILES: [&str; 3] = ["-wal", "-shm", "-journal"];

// From the header of SQLite's file format.
const HEADER_BYTES: u64 = 100;
const MAGIC: &[u8] = b"SQLite format 3\0";
const WRITE_VERSION_AT: usize = 18;
const WAL_WRITE_VERSION: u8 = 2;
const APPLICATION_ID_AT: Range<usize> = 68..72;

/// Why the copy cannot be written where it was asked for.
#[derive(Debug, thiserror::Error)]
enum BackupError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("that name is for one of the database's own files")]
    ReservedName,
    #[error("they are the same file")]
    SameFile,
    #[error("{} shows a database in use there, or not closed", .0.display())]
    SideFileExists(PathBuf),
    #[error("a file is there that is not an earlier backup")]
    NotABackup,
    #[error("the link there leads nowhere")]
    BrokenLink,
    #[error("that names a folder; give a file")]
    FolderName,
    #[error("that is no file's name")]
    NoFileName,
    #[error("{}: {cause}", .folder.display())]
    BadFolder { folder: PathBuf, cause: io::Error },
}

/// Copies a server's database to a file, as it stands at one moment, and gives the number of games.
///
/// The server may be running. The file appears whole or not at all. It may replace an earlier
/// backup, but nothing else.
///
/// ```
/// use ayoayo_server::{AsyncServer, Config, back_up};
///
/// let folder = tempfile::tempdir()?;
/// let database = folder.path().join("games.db");
/// let mut config = Config::new(database.clone());
/// config.port = 0;
/// let _server = AsyncServer::bind(config)?;
/// assert_eq!(back_up(&database, &folder.path().join("backup.db"))?, 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn back_up(database: &Path, backup: &Path) -> io::Result<u64> {
    let database = std::path::absolute(database)?;
    let source = open_source(&database).map_err(|error| {
        let why = error.diagnose(&database);
        io::Error::other(format!("cannot use the database {}: {why}", database.display()))
    })?;
    let written = destination(&database, backup).and_then(|path| copy(&source, &path));
    written.map_err(|why| {
        let from_and_to = format!("{} to {}", database.display(), backup.display());
        io::Error::other(format!("cannot back up {from_and_to}: {why}"))
    })
}

fn open_source(path: &Path) -> Result<Connection, DatabaseError> {
    files::require_file_or_nothing(path)?;
    if !path.try_exists()? {
        return Err(DatabaseError::Missing);
    }
    let path = path.canonicalize()?;
    // The latest moves are in a log beside the name that the server uses, and no other name finds it.
    if files::has_hard_links(&path)? && !exclusion::is_locked(&path) {
        exclusion::require_no_connection(&path)?;
    }
    let database = schema::connect(&path)?;
    schema::require_ours(&database)?;
    Ok(database)
}

/// The file to write, if that would destroy nothing but an earlier backup.
fn destination(database: &Path, backup: &Path) -> Result<PathBuf, BackupError> {
    files::require_file_or_nothing(backup)?;
    let path = resolve(backup)?;
    let database = database.canonicalize()?;
    let is_side_file = SIDE_FILES.iter().any(|suffix| path == files::side_file(&database, suffix));
    if is_side_file || path == exclusion::lock_path(&database) {
        return Err(BackupError::ReservedName);
    }
    if path.exists() && FileId::of(&path)? == FileId::of(&database)? {
        return Err(BackupError::SameFile);
    }
    // SQLite would apply such a log to the new file, and corrupt it.
    for suffix in SIDE_FILES {
        let side_file = files::side_file(&path, suffix);
        if side_file.exists() {
            return Err(BackupError::SideFileExists(side_file));
        }
    }
    if path.exists() && !is_replaceable(&path)? {
        return Err(BackupError::NotABackup);
    }
    Ok(path)
}

/// Through a link, it is the target that must be replaced.
fn resolve(path: &Path) -> Result<PathBuf, BackupError> {
    if path.exists() {
        return Ok(path.canonicalize()?);
    }
    if path.is_symlink() {
        return Err(BackupError::BrokenLink);
    }
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(BackupError::FolderName);
    }
    let path = std::path::absolute(path)?;
    let name = path.file_name().ok_or(BackupError::NoFileName)?;
    let folder = path.parent().ok_or(BackupError::NoFileName)?;
    match folder.canonicalize() {
        Ok(real_folder) => Ok(real_folder.join(name)),
        Err(cause) => Err(BackupError::BadFolder { folder: folder.into(), cause }),
    }
}

/// Goes by the header alone, so that a damaged backup can be replaced too.
fn is_replaceable(path: &Path) -> io::Result<bool> {
    let mut header = Vec::new();
    File::open(path)?.take(HEADER_BYTES).read_to_end(&mut header)?;
    if header.is_empty() {
        return Ok(true);
    }
    let is_ours = header.starts_with(MAGIC)
        && header.get(APPLICATION_ID_AT) == Some(&schema::APPLICATION_ID.to_be_bytes());
    // A server puts its database in WAL mode, and a backup is not in it.
    let has_been_served = header.get(WRITE_VERSION_AT) == Some(&WAL_WRITE_VERSION);
    Ok(is_ours && !has_been_served)
}

/// Returns the number of games copied.
fn copy(source: &Connection, path: &Path) -> Result<u64, BackupError> {
    let folder = path.parent().ok_or(BackupError::NoFileName)?;
    remove_abandoned_drafts(folder);
    let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(folder)?;
    // As bytes, since a path need not be UTF-8.
    let draft_name = draft.path().as_os_str().as_encoded_bytes();
    source.execute("VACUUM INTO CAST(?1 AS TEXT)", [draft_name])?;
    let count = "SELECT count(*) FROM games";
    let games: i64 = schema::connect(draft.path())?.query_row(count, [], |row| row.get(0))?;

    if let Ok(earlier) = path.metadata() {
        draft.as_file().set_permissions(earlier.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path).map_err(|failure| failure.error)?;
    // The new name must outlive a power cut too. Windows cannot open a folder to sync it.
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(games.cast_unsigned())
}

/// This is only tidying, so a backup does not fail for it.
fn remove_abandoned_drafts(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
            && let Ok(modified) = entry.metadata().and_then(|metadata| metadata.modified())
            && modified.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)
        {
            _ = fs::remove_file(entry.path());
        }
    }
}
