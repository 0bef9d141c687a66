//! Opens the database, and brings its schema up to date.

use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::failure::Failure;

/// `AYO!`
const APPLICATION_ID: i64 = 0x4159_4f21;

/// A database's version is the number of these that it has had. Released ones never change.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE games (
        id TEXT PRIMARY KEY NOT NULL,
        rules TEXT NOT NULL,
        moves TEXT NOT NULL,
        expires INTEGER,
        details TEXT NOT NULL
    ) STRICT;
    CREATE INDEX invitations ON games (expires) WHERE expires IS NOT NULL;
    CREATE TABLE uptime (now INTEGER NOT NULL, last_deadline INTEGER NOT NULL) STRICT;
    INSERT INTO uptime VALUES (0, 0);
"];

/// Refuses a database that is not for this version, without writing to it.
pub fn inspect(path: &Path) -> Result<(), Failure> {
    if path.exists() {
        version(&Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?, MIGRATIONS)?;
    }
    Ok(())
}

/// Refuses a database that no server has set up, or that is not for this version.
pub fn require_ours(database: &Connection) -> Result<(), Failure> {
    match version(database, MIGRATIONS)? {
        0 => Err("it is empty".into()),
        _ => Ok(()),
    }
}

/// Whether a file that starts with these bytes is one of our databases.
pub fn is_our_header(header: &[u8]) -> bool {
    let application_id = (APPLICATION_ID as u32).to_be_bytes();
    header.starts_with(b"SQLite format 3\0") && header.get(68..72) == Some(&application_id)
}

pub fn open(path: &Path) -> Result<Connection, Failure> {
    let mut database = connect(path)?;
    // FULL waits for the disk at each commit, so an acknowledged move outlives a power cut too.
    database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")?;
    migrate(&mut database, MIGRATIONS)?;
    Ok(database)
}

/// The file must exist.
pub fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let database = Connection::open_with_flags(path, flags)?;
    // On macOS, a plain sync leaves the data in the drive's cache. Every connection needs this,
    // since the last to close moves the log into the database.
    database.pragma_update(None, "fullfsync", true)?;
    Ok(database)
}

/// Pages in memory would hide both damage to the file and its repair.
pub fn forget_pages(database: &Connection) {
    // SQLite documents no way for this to fail.
    _ = database.release_memory();
}

/// Version 0.1.0 stored a joined game with no expiry, whether or not it was ever played.
pub fn date_unplayed_games(database: &Connection, expires: i64) -> rusqlite::Result<usize> {
    // A game that was ended, or whose moves were all taken back, has a later board revision.
    let update = "UPDATE games SET expires = ?1 WHERE expires IS NULL AND moves = ''
        AND CASE WHEN json_valid(details) THEN details ->> 'board_revision' = 0 END";
    database.execute(update, [expires])
}

fn version(database: &Connection, migrations: &[&str]) -> Result<usize, Failure> {
    let number = |query: &str| database.query_row(query, [], |row| row.get::<_, i64>(0));
    let (version, known) = (number("PRAGMA user_version")?, migrations.len());
    let is_blank = version == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0;
    match usize::try_from(version) {
        Ok(version) if version > known => Err(format!(
            "its schema is version {version}, newer than this program's {known}; upgrade the program"
        ))?,
        Ok(version) if is_blank || number("PRAGMA application_id")? == APPLICATION_ID => {
            Ok(version)
        }
        _ => Err("it belongs to another program")?,
    }
}

fn migrate(database: &mut Connection, migrations: &[&str]) -> Result<(), Failure> {
    let due = &migrations[version(database, migrations)?..];
    if due.is_empty() {
        return Ok(());
    }
    let transaction = database.transaction()?;
    due.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", migrations.len() as i64)?;
    Ok(transaction.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_waits_for_the_drive() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.db");
        std::fs::write(&path, "").unwrap();
        let database = open(&path).unwrap();
        let setting = |name| database.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
        assert_eq!(setting("fullfsync"), Ok(1));
        assert_eq!(setting("synchronous"), Ok(2));
    }

    #[test]
    fn migrations_run_once_and_all_or_not_at_all() {
        let mut database = Connection::open_in_memory().unwrap();
        let steps = [
            "CREATE TABLE t (a); INSERT INTO t VALUES (1);",
            "UPDATE t SET a = a + 1;",
            "nonsense",
        ];
        let state = |database: &Connection| {
            let value: i64 = database.query_row("SELECT a FROM t", [], |row| row.get(0)).unwrap();
            (version(database, &steps).unwrap(), value)
        };
        migrate(&mut database, &steps[..1]).unwrap();
        assert!(migrate(&mut database, &steps).is_err());
        assert_eq!(state(&database), (1, 1));
        migrate(&mut database, &steps[..2]).unwrap();
        migrate(&mut database, &steps[..2]).unwrap();
        assert_eq!(state(&database), (2, 2));
        assert!(migrate(&mut database, &steps[..1]).is_err());
    }
}
