//! The one connection that reads.

use rusqlite::{Connection, OptionalExtension};

use super::failure::Failure;
use super::row::Row;
use super::schema;

pub struct Reader {
    database: Connection,
    /// The last game on which SQLite failed. Reading is not mended until this one can be read.
    failed_game: Option<String>,
}

impl Reader {
    pub fn new(database: Connection) -> Reader {
        Reader { database, failed_game: None }
    }

    pub fn read(&mut self, id: &str) -> rusqlite::Result<Option<Row>> {
        let row = self.query(id);
        if row.is_err() {
            self.failed_game = Some(id.into());
            schema::forget_pages(&self.database);
        }
        row
    }

    /// Reads the oldest and the newest games from the disk. One of them that cannot be replayed is
    /// that game's trouble and not the server's, so this fails only if none can be.
    pub fn check(&mut self) -> Result<(), Failure> {
        schema::forget_pages(&self.database);
        if let Some(id) = &self.failed_game {
            self.query(id)?;
            self.failed_game = None;
        }
        let mut rows = Vec::new();
        for id in self.sample()? {
            rows.extend(self.query(&id)?);
        }
        let mut verdict = Ok(());
        for row in rows {
            verdict = row.replay().map(drop);
            if verdict.is_ok() {
                break;
            }
        }
        verdict
    }

    fn sample(&self) -> rusqlite::Result<Vec<String>> {
        let query = "SELECT id FROM (SELECT id FROM games ORDER BY rowid DESC LIMIT 3)
            UNION SELECT id FROM (SELECT id FROM games ORDER BY rowid LIMIT 3)";
        self.database.prepare_cached(query)?.query_map([], |row| row.get(0))?.collect()
    }

    fn query(&self, id: &str) -> rusqlite::Result<Option<Row>> {
        let read = |row: &rusqlite::Row<'_>| {
            let (rules, moves, expires, details) = row.try_into()?;
            Ok(Row { id: id.into(), rules, moves, expires, details })
        };
        let query = "SELECT rules, moves, expires, details FROM games WHERE id = ?1";
        self.database.prepare_cached(query)?.query_row([id], read).optional()
    }
}
