//! The one connection that reads.

use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, Params};

use super::error::DatabaseError;
use super::row::{CompetitionRow, Row};
use super::schema;

pub struct Reader {
    database: Connection,
    /// The id of the last game on which SQLite failed. Health is bad until that game can be read.
    unreadable_game: Option<String>,
}

impl Reader {
    pub fn new(database: Connection) -> Reader {
        Reader { database, unreadable_game: None }
    }

    pub fn read(&mut self, id: &str) -> rusqlite::Result<Option<Row>> {
        let row = self.select(id);
        if row.is_err() {
            self.unreadable_game = Some(id.into());
            schema::clear_page_cache(&self.database);
        }
        row
    }

    /// A competition's row, and its rounds in order.
    pub fn read_competition(
        &self,
        id: &str,
    ) -> rusqlite::Result<Option<(CompetitionRow, Vec<String>)>> {
        let query = "SELECT code, details FROM competitions WHERE id = ?1";
        let row = self.database.prepare_cached(query)?.query_row([id], |columns| {
            let (code, details) = columns.try_into()?;
            Ok(CompetitionRow { id: id.into(), code, details })
        });
        let Some(row) = row.optional()? else { return Ok(None) };
        let rounds = "SELECT matches FROM rounds WHERE competition = ?1 ORDER BY number";
        Ok(Some((row, self.first_column(rounds, [id])?)))
    }

    /// The first column of every row that a query gives.
    pub fn first_column<T: FromSql>(
        &self,
        query: &str,
        values: impl Params,
    ) -> rusqlite::Result<Vec<T>> {
        self.database.prepare_cached(query)?.query_map(values, |row| row.get(0))?.collect()
    }

    /// Reads the oldest and the newest games from the disk. One of them that cannot be replayed is
    /// that game's trouble and not the server's, so this fails only if none can be.
    pub fn check(&mut self) -> Result<(), DatabaseError> {
        schema::clear_page_cache(&self.database);
        if let Some(id) = &self.unreadable_game {
            self.select(id)?;
            self.unreadable_game = None;
        }
        let mut last_error = None;
        for row in self.oldest_and_newest()? {
            match row.decode() {
                Ok(_) => return Ok(()),
                Err(error) => last_error = Some(error),
            }
        }
        match last_error {
            Some(error) => Err(error.into()),
            None => Ok(()),
        }
    }

    fn oldest_and_newest(&self) -> rusqlite::Result<Vec<Row>> {
        let query = "SELECT id FROM (SELECT id FROM games ORDER BY rowid DESC LIMIT 3)
            UNION SELECT id FROM (SELECT id FROM games ORDER BY rowid LIMIT 3)";
        let mut rows = Vec::new();
        // Each is read by its id, as a request would read it, so that the index is tried too.
        for id in self.first_column::<String>(query, [])? {
            rows.extend(self.select(&id)?);
        }
        Ok(rows)
    }

    fn select(&self, id: &str) -> rusqlite::Result<Option<Row>> {
        let query = "SELECT rules, moves, expires, details, due, listed FROM games WHERE id = ?1";
        let row = self.database.prepare_cached(query)?.query_row([id], |columns| {
            let (rules, moves, expires, details, due, listed) = columns.try_into()?;
            Ok(Row { id: id.into(), rules, moves, expires, details, due, listed })
        });
        row.optional()
    }
}
