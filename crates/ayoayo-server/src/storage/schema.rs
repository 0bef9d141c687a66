//! Opens the database, and brings its schema up to date.

use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::error::DatabaseError;
use crate::time::UnixTime;

/// Marks a database as ours.
pub const APPLICATION_ID: i32 = i32::from_be_bytes(*b"AYO!");

/// A database's version is the number of these that it has had. Released ones never change.
const MIGRATIONS: &[&str] = &[VERSION_1, VERSION_2];

const VERSION_1: &str = "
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
";

/// `due` and `listed` are described in [`Row`](super::row::Row).
const VERSION_2: &str = "
    ALTER TABLE games ADD COLUMN due INTEGER;
    ALTER TABLE games ADD COLUMN listed INTEGER;
    UPDATE games
        SET due = (details ->> '$.clock.running[1]')
            + (details -> '$.clock.left' ->> (details ->> '$.clock.running[0]'))
        WHERE CASE WHEN json_valid(details) THEN json_type(details, '$.clock.running') = 'array' END;
    CREATE INDEX due_games ON games (due) WHERE due IS NOT NULL;
    CREATE INDEX challenges ON games (listed) WHERE listed IS NOT NULL;
    CREATE INDEX unplayed_games ON games (id) WHERE expires IS NULL AND moves = '';
    CREATE TABLE competitions (
        id TEXT PRIMARY KEY NOT NULL,
        code TEXT UNIQUE NOT NULL,
        details TEXT NOT NULL
    ) STRICT;
    CREATE TABLE rounds (
        competition TEXT NOT NULL,
        number INTEGER NOT NULL,
        matches TEXT NOT NULL,
        PRIMARY KEY (competition, number)
    ) STRICT;
";

/// Refuses a database that is not for this version, without writing to it.
pub fn inspect(path: &Path) -> Result<(), DatabaseError> {
    if path.exists() {
        let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        version(&database, MIGRATIONS)?;
    }
    Ok(())
}

/// Refuses a database that no server has set up, or that is not for this version.
pub fn require_ours(database: &Connection) -> Result<(), DatabaseError> {
    if version(database, MIGRATIONS)? == 0 {
        return Err(DatabaseError::Empty);
    }
    Ok(())
}

/// Opens the connection that writes, and migrates the database.
pub fn open(path: &Path) -> Result<Connection, DatabaseError> {
    let mut database = connect(path)?;
    // FULL waits for the disk at each commit, so an acknowledged move outlives a power cut too.
    database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")?;
    // Otherwise a deleted competition's names would linger in the file's free space.
    database.pragma_update(None, "secure_delete", true)?;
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

/// Moves the log into the database and empties it, with the old copies of rows that it holds.
/// Returns false if a reader kept it from finishing.
pub fn empty_log(database: &Connection) -> rusqlite::Result<bool> {
    let was_blocked: bool =
        database.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
    Ok(!was_blocked)
}

/// Pages in memory would hide both damage to the file and its repair.
pub fn clear_page_cache(database: &Connection) {
    // SQLite documents no way for this to fail.
    _ = database.release_memory();
}

/// Gives an expiry to each game that was never played and has none, as version 0.1.0 stores a joined
/// game.
pub fn set_missing_expiries(database: &Connection, expires: UnixTime) -> rusqlite::Result<usize> {
    // The first two conditions are those of `unplayed_games`, so start-up reads no other game.
    // A game that was ended, or whose moves were all taken back, has a later board revision.
    // A competition's games never expire.
    let update = "UPDATE games SET expires = ?1 WHERE expires IS NULL AND moves = ''
        AND CASE WHEN json_valid(details)
            THEN details ->> 'board_revision' = 0 AND details ->> 'fixture' IS NULL END";
    database.execute(update, [expires.as_seconds()])
}

/// How many of the migrations a database has had, unless it is newer than they are, or not ours.
fn version(database: &Connection, migrations: &[&str]) -> Result<usize, DatabaseError> {
    let number = |query: &str| database.query_row(query, [], |row| row.get::<_, i64>(0));
    let Ok(version) = usize::try_from(number("PRAGMA user_version")?) else {
        return Err(DatabaseError::Foreign);
    };
    if version > migrations.len() {
        return Err(DatabaseError::Newer { found: version, known: migrations.len() });
    }
    let is_blank = version == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_blank && number("PRAGMA application_id")? != i64::from(APPLICATION_ID) {
        return Err(DatabaseError::Foreign);
    }
    Ok(version)
}

fn migrate(database: &mut Connection, migrations: &[&str]) -> Result<(), DatabaseError> {
    let due = &migrations[version(database, migrations)?..];
    if due.is_empty() {
        return Ok(());
    }
    let transaction = database.transaction()?;
    for migration in due {
        transaction.execute_batch(migration)?;
    }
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
        let full = 2;
        assert_eq!(setting("synchronous"), Ok(full));
    }

    #[test]
    fn migrations_run_once_and_all_or_not_at_all() {
        let mut database = Connection::open_in_memory().unwrap();
        let steps = [
            "CREATE TABLE t (a); INSERT INTO t VALUES (1);",
            "UPDATE t SET a = a + 1;",
            "nonsense",
        ];
        let version_and_value = |database: &Connection| {
            let value: i64 = database.query_row("SELECT a FROM t", [], |row| row.get(0)).unwrap();
            (version(database, &steps).unwrap(), value)
        };
        migrate(&mut database, &steps[..1]).unwrap();
        assert!(migrate(&mut database, &steps).is_err());
        assert_eq!(version_and_value(&database), (1, 1));
        migrate(&mut database, &steps[..2]).unwrap();
        migrate(&mut database, &steps[..2]).unwrap();
        assert_eq!(version_and_value(&database), (2, 2));
        assert!(migrate(&mut database, &steps[..1]).is_err());
    }
}
