//! Games on disk, in SQLite.

mod row;
mod schema;
mod writer;

use std::fs::{File, TryLockError};
use std::path::Path;
use std::sync::{Arc, Mutex, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension};
use tokio::sync::oneshot;

use crate::referee::{Match, expiry_after, no_such_game};
use crate::refusal::{Answer, Refusal};
use crate::{ServeError, lock};
use row::Row;
use schema::Failure;
use writer::{Job, Uptime, Writer};

/// Its fields are dropped in order: the writer hears that no more is coming, and finishes.
pub struct Storage {
    reader: Mutex<Connection>,
    uptime: Arc<Uptime>,
    jobs: mpsc::Sender<Job>,
    _writer: Joined,
    /// A second server would referee the same games from its own memory.
    _lock: File,
}

struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

fn failed(error: impl std::fmt::Display) -> Refusal {
    Refusal::unavailable(format!(
        "the server's storage has failed, and nothing was changed: {error}"
    ))
}

impl Storage {
    /// A stored game that has had no move and has no expiry is given `life` from now.
    pub fn open(path: &Path, life: Duration) -> Result<Storage, ServeError> {
        Storage::try_open(path, life)
            .map_err(|why| ServeError::Database(path.into(), why.to_string()))
    }

    fn try_open(path: &Path, life: Duration) -> Result<Storage, Failure> {
        // SQLite gives some relative names, such as `:memory:`, a meaning of their own.
        let path = &std::path::absolute(path)?;
        if path.is_dir() {
            return Err("it is a folder".into());
        }
        schema::inspect(path)?;
        path.parent().map(std::fs::create_dir_all).transpose()?;
        let real_path = path.canonicalize().unwrap_or(path.clone());
        let file = File::create(real_path.with_added_extension("lock"))?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => "another server is using it".into(),
            TryLockError::Error(error) => Failure::from(error),
        })?;
        let database = schema::open(path)?;
        // Games can be served without this, and the next start tries again.
        if let Err(error) = schema::date_unplayed_games(&database, expiry_after(life)) {
            tracing::error!(%error, "cannot give an expiry to the games with no move");
        }
        let writer = Writer::new(database)?;
        let (reader, uptime) = (Mutex::new(schema::connect(path)?), writer.uptime.clone());
        let (jobs, queue) = mpsc::channel();
        let thread =
            std::thread::Builder::new().name("writer".into()).spawn(move || writer.run(&queue))?;
        Ok(Storage { reader, uptime, jobs, _writer: Joined(Some(thread)), _lock: file })
    }

    /// The time that clocks go by, in milliseconds.
    pub fn now(&self) -> u64 {
        self.uptime.now()
    }

    /// Returns once all the games are on disk, or none is.
    pub fn save<'a>(
        &self,
        games: impl IntoIterator<Item = &'a Match>,
    ) -> impl Future<Output = Answer<()>> {
        let ((done, answer), games) = (oneshot::channel(), Vec::from_iter(games));
        let deadline = games.iter().filter_map(|it| it.deadline()).max().unwrap_or(0);
        let rows = games.into_iter().map(Row::new).collect::<Result<_, _>>().map_err(failed);
        let sent =
            rows.and_then(|rows| self.jobs.send(Job { rows, deadline, done }).map_err(failed));
        async move {
            sent?;
            answer.await.map_err(failed)?.map_err(failed)
        }
    }

    pub fn load(&self, id: &str) -> Answer<Match> {
        let read = |row: &rusqlite::Row<'_>| {
            let (rules, moves, expires, details) = row.try_into()?;
            Ok(Row { id: id.into(), rules, moves, expires, details })
        };
        let query = "SELECT rules, moves, expires, details FROM games WHERE id = ?1";
        let row = lock(&self.reader)
            .prepare_cached(query)
            .and_then(|mut it| it.query_row([id], read).optional());
        row.map_err(failed)?.ok_or_else(no_such_game)?.replay().map_err(failed)
    }

    pub fn check_health(&self) -> Answer<()> {
        lock(&self.reader).query_row("SELECT now FROM uptime", [], |_| Ok(())).map_err(failed)
    }
}
