//! Copies a database, whether or not a server is using it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

use super::failure::{self, Failure};
use super::files::{self, Identity};
use super::{exclusion, schema};

const DRAFT_PREFIX: &str = ".ayo-backup-";
/// A draft that has not changed for this long was left by a backup that was killed. Age is used
/// instead of a lock, which on some systems would keep SQLite from writing the draft.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);
/// From the header of SQLite's file format.
const WRITE_VERSION_AT: usize = 18;
const WAL_MODE: u8 = 2;
const COMPANIONS: [&str; 3] = ["-wal", "-shm", "-journal"];

/// Copies a server's database to a file, as it stands at one moment, and gives the number of games.
///
/// The server may be running. The file appears whole or not at all. It may replace an earlier
/// backup, but nothing else.
pub fn back_up(database: &Path, backup: &Path) -> io::Result<u64> {
    let database = std::path::absolute(database)?;
    let source = open_source(&database).map_err(|failure| {
        let why = failure::explain(&failure, &database);
        io::Error::other(format!("cannot use the database {}: {why}", database.display()))
    })?;
    let written = destination(&database, backup).and_then(|path| copy(&source, &path));
    written.map_err(|why| {
        let from_and_to = format!("{} to {}", database.display(), backup.display());
        io::Error::other(format!("cannot back up {from_and_to}: {why}"))
    })
}

fn open_source(path: &Path) -> Result<Connection, Failure> {
    files::require_file_or_nothing(path)?;
    if !path.try_exists()? {
        return Err("there is no such file".into());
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
fn destination(database: &Path, backup: &Path) -> Result<PathBuf, Failure> {
    files::require_file_or_nothing(backup)?;
    let path = resolve(backup)?;
    let database = database.canonicalize()?;
    let is_companion = COMPANIONS.iter().any(|suffix| path == files::companion(&database, suffix));
    if is_companion || path == exclusion::lock_path(&database) {
        return Err("that name is for one of the database's own files".into());
    }
    if path.exists() && Identity::of(&path)? == Identity::of(&database)? {
        return Err("they are the same file".into());
    }
    // SQLite would apply such a log to the new file, and corrupt it.
    for suffix in COMPANIONS {
        let companion = files::companion(&path, suffix);
        if companion.exists() {
            let sign = companion.display();
            return Err(format!("{sign} shows a database in use there, or not closed").into());
        }
    }
    if path.exists() && !is_replaceable(&path)? {
        return Err("a file is there that is not an earlier backup".into());
    }
    Ok(path)
}

/// Through a link, it is the target that must be replaced.
fn resolve(path: &Path) -> Result<PathBuf, Failure> {
    if path.exists() {
        return Ok(path.canonicalize()?);
    }
    if path.is_symlink() {
        return Err("the link there leads nowhere".into());
    }
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err("that names a folder; give a file".into());
    }
    let path = std::path::absolute(path)?;
    let (folder, name) = path.parent().zip(path.file_name()).ok_or("that is no file's name")?;
    let folder = folder.canonicalize().map_err(|why| format!("{}: {why}", folder.display()))?;
    Ok(folder.join(name))
}

/// Goes by the header alone, so that a damaged backup can be replaced too.
fn is_replaceable(path: &Path) -> io::Result<bool> {
    let mut header = Vec::new();
    File::open(path)?.take(100).read_to_end(&mut header)?;
    // A server puts its database in WAL mode, and a backup is not in it.
    let has_been_served = header.get(WRITE_VERSION_AT) == Some(&WAL_MODE);
    Ok(header.is_empty() || (schema::is_our_header(&header) && !has_been_served))
}

fn copy(source: &Connection, path: &Path) -> Result<u64, Failure> {
    let folder = path.parent().ok_or("that is no file's name")?;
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
    Ok(games.try_into()?)
}

/// This is only tidying, so a backup does not fail for it.
fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
            && let Ok(modified) = entry.metadata().and_then(|metadata| metadata.modified())
            && modified.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)
        {
            _ = fs::remove_file(entry.path());
        }
    }
}
