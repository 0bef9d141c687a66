//! Games and competitions on disk, in SQLite: one connection that reads, and one thread
//! that writes.

mod backup;
mod error;
mod exclusion;
mod files;
mod reader;
mod row;
mod schema;
mod statement;
mod uptime;
mod writer;

use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use rusqlite::Params;
use rusqlite::types::FromSql;
use tokio::sync::oneshot::error::RecvError;
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::competition::Competition;
use crate::ids::{Code, CompetitionId, GameId};
use crate::lock;
use crate::referee::OnlineGame;
use crate::time::{UnixTime, Uptime};
pub use backup::back_up;
use error::RowError;
pub use error::{DatabaseError, StorageError};
use exclusion::DatabaseLock;
use reader::Reader;
use row::Row;
use statement::Statement;
use writer::{Write, Writer};

const CANNOT_READ: &str = "cannot read the database";
const CANNOT_WRITE: &str = "cannot write to the database";

/// An open database, which no other server may use until this is dropped.
pub struct Storage {
    failures: AtomicU64,
    // These are dropped in order: the connections, then the lock, and then word goes out.
    reader: Mutex<Reader>,
    writer: Writer,
    lock: DatabaseLock,
    closed: DropGuard,
}

impl Storage {
    /// A stored game that has had no move and has no expiry is given `unplayed_expires`.
    pub fn open(path: &Path, unplayed_expires: UnixTime) -> Result<Storage, DatabaseError> {
        // SQLite gives some relative names, such as `:memory:`, a meaning of their own.
        let path = std::path::absolute(path)?;
        files::require_file_or_nothing(&path)?;
        schema::inspect(&path)?;
        let lock = DatabaseLock::acquire(&path)?;
        let database = schema::open(lock.path())?;
        // Games can be served without this, and the next start tries again.
        if let Err(error) = schema::set_missing_expiries(&database, unplayed_expires) {
            tracing::error!(%error, "cannot give an expiry to the games with no move");
        }
        let reader = Reader::new(schema::connect(lock.path())?);
        Ok(Storage {
            failures: AtomicU64::new(0),
            reader: Mutex::new(reader),
            writer: Writer::spawn(database)?,
            lock,
            closed: CancellationToken::new().drop_guard(),
        })
    }

    /// The time that game clocks go by.
    pub fn uptime(&self) -> Uptime {
        self.writer.uptime()
    }

    /// Returns once all the games are on disk, or none is.
    pub async fn save(&self, games: &[&OnlineGame]) -> Result<(), StorageError> {
        self.write(Ok(Vec::new()), games).await
    }

    /// Saves a competition as one with the games that it has changed. `before` is what the
    /// disk has.
    pub async fn save_competition(
        &self,
        before: Option<&Competition>,
        after: &Competition,
        games: &[&OnlineGame],
    ) -> Result<(), StorageError> {
        self.write(Statement::for_competition(before, after), games).await
    }

    /// Its games have been marked as erased.
    pub async fn delete_competition(
        &self,
        competition: &Competition,
        games: &[&OnlineGame],
    ) -> Result<(), StorageError> {
        self.write(Ok(Statement::for_deleting(competition)), games).await
    }

    async fn write(
        &self,
        statements: Result<Vec<Statement>, RowError>,
        games: &[&OnlineGame],
    ) -> Result<(), StorageError> {
        let cannot_encode = |error| self.fail("cannot encode a change", error);
        let mut statements = statements.map_err(cannot_encode)?;
        for game in games {
            statements.push(Statement::for_game(game).map_err(cannot_encode)?);
        }
        if statements.is_empty() {
            return Ok(());
        }
        let deadlines = games.iter().filter_map(|game| game.deadline()).collect();
        let reply = self.writer.submit(Write::Save { statements, deadlines }).await;
        self.flatten_reply(reply).inspect_err(|_| self.count_failure())
    }

    /// Blocks until the disk has answered.
    pub fn load(&self, id: &GameId) -> Result<Option<OnlineGame>, StorageError> {
        let row = lock(&self.reader).read(&id.0).map_err(|error| self.fail(CANNOT_READ, error))?;
        let game = row.map(Row::decode).transpose();
        game.map_err(|error| self.fail(&format!("cannot replay the game {id}"), error))
    }

    /// Blocks, as do the queries below.
    pub fn load_competition(
        &self,
        id: &CompetitionId,
    ) -> Result<Option<Competition>, StorageError> {
        let stored = lock(&self.reader).read_competition(&id.0);
        let stored = stored.map_err(|error| self.fail(CANNOT_READ, error))?;
        let competition = stored.map(|(row, rounds)| row.decode(&rounds)).transpose();
        competition.map_err(|error| self.fail(&format!("cannot read the competition {id}"), error))
    }

    pub fn competition_with(&self, code: &Code) -> Result<Option<CompetitionId>, StorageError> {
        let mut ids = self.query("SELECT id FROM competitions WHERE code = ?1", [&code.0])?;
        Ok(ids.pop().map(CompetitionId))
    }

    pub fn count_competitions(&self) -> Result<usize, StorageError> {
        let counts: Vec<u32> = self.query("SELECT count(*) FROM competitions", [])?;
        Ok(counts[0] as usize)
    }

    /// Those whose flag has fallen, or which owe a competition their result.
    pub fn due_games(&self) -> Result<Vec<GameId>, StorageError> {
        let now = self.uptime().as_millis().cast_signed();
        let ids = self.query("SELECT id FROM games WHERE due <= ?1", [now])?;
        Ok(ids.into_iter().map(GameId).collect())
    }

    /// The open challenges, newest first.
    pub fn listed_games(&self, limit: u32) -> Result<Vec<GameId>, StorageError> {
        let query = "SELECT id FROM games WHERE listed IS NOT NULL AND expires >= ?1
            ORDER BY listed DESC, rowid DESC LIMIT ?2";
        let ids = self.query(query, (UnixTime::now().as_seconds(), limit))?;
        Ok(ids.into_iter().map(GameId).collect())
    }

    fn query<T: FromSql>(&self, query: &str, values: impl Params) -> Result<Vec<T>, StorageError> {
        let column = lock(&self.reader).first_column(query, values);
        column.map_err(|error| self.fail(CANNOT_READ, error))
    }

    /// Tries a read and a write, and blocks until the disk has answered.
    pub fn check_health(&self) -> Result<(), StorageError> {
        self.lock.require_in_place().map_err(|error| self.fail("the database is gone", error))?;
        lock(&self.reader).check().map_err(|error| self.fail(CANNOT_READ, error))?;
        self.flatten_reply(self.writer.submit(Write::Probe).blocking_recv())
    }

    /// A count that rises whenever a game cannot be loaded or saved.
    pub fn failures(&self) -> u64 {
        self.failures.load(Ordering::Relaxed)
    }

    /// Completes once this has been dropped, and the database is closed and free for another server.
    pub fn closed(&self) -> impl Future<Output = ()> + use<> {
        self.closed.token().clone().cancelled_owned()
    }

    /// Treats a writer that never replied as one more failure of storage.
    fn flatten_reply(
        &self,
        reply: Result<Result<(), StorageError>, RecvError>,
    ) -> Result<(), StorageError> {
        reply.map_err(|_| self.fail(CANNOT_WRITE, DatabaseError::WriterStopped))?
    }

    fn fail(&self, what_failed: &str, error: impl Into<DatabaseError>) -> StorageError {
        self.count_failure();
        error.into().report(what_failed)
    }

    fn count_failure(&self) {
        self.failures.fetch_add(1, Ordering::Relaxed);
    }
}
