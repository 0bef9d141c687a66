//! Games on disk, in SQLite.

mod backup;
mod exclusion;
mod failure;
mod files;
mod reader;
mod row;
mod schema;
mod writer;

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::sync::oneshot;

use crate::referee::{Match, expiry_after, no_such_game};
use crate::refusal::{Answer, Refusal};
use crate::{ServeError, lock};
pub use backup::back_up;
use exclusion::Claim;
use failure::Failure;
use reader::Reader;
use row::Row;
use writer::{Job, Task, Uptime, Writer};

const CANNOT_READ: &str = "cannot read the database";
const WRITER_GONE: &str = "the thread that writes has stopped";

/// Its fields are dropped in order: the writer hears that no more is coming, and finishes.
pub struct Storage {
    reader: Mutex<Reader>,
    uptime: Arc<Uptime>,
    failures: AtomicU64,
    jobs: mpsc::Sender<Job>,
    _writer: Joined,
    claim: Claim,
}

struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

impl Storage {
    /// A stored game that has had no move and has no expiry is given `unplayed_life` from now.
    pub fn open(path: &Path, unplayed_life: Duration) -> Result<Storage, ServeError> {
        Storage::try_open(path, unplayed_life)
            .map_err(|failure| ServeError::Database(path.into(), failure::explain(&failure, path)))
    }

    fn try_open(path: &Path, unplayed_life: Duration) -> Result<Storage, Failure> {
        // SQLite gives some relative names, such as `:memory:`, a meaning of their own.
        let path = &std::path::absolute(path)?;
        files::require_file_or_nothing(path)?;
        schema::inspect(path)?;
        let claim = Claim::take(path)?;
        let database = schema::open(&claim.path)?;
        // Games can be served without this, and the next start tries again.
        if let Err(error) = schema::date_unplayed_games(&database, expiry_after(unplayed_life)) {
            tracing::error!(%error, "cannot give an expiry to the games with no move");
        }
        let writer = Writer::new(database)?;
        let uptime = writer.uptime.clone();
        let reader = Reader::new(schema::connect(&claim.path)?);
        let (jobs, queue) = mpsc::channel();
        let thread =
            std::thread::Builder::new().name("writer".into()).spawn(move || writer.run(&queue))?;
        Ok(Storage {
            reader: Mutex::new(reader),
            uptime,
            failures: AtomicU64::new(0),
            jobs,
            _writer: Joined(Some(thread)),
            claim,
        })
    }

    /// The time that clocks go by, in milliseconds.
    pub fn now(&self) -> u64 {
        self.uptime.now()
    }

    /// Returns once all the games are on disk, or none is.
    pub async fn save(&self, games: &[&Match]) -> Answer<()> {
        let deadline = games.iter().filter_map(|game| game.deadline()).max().unwrap_or(0);
        let rows: Result<Vec<Row>, _> = games.iter().map(|game| Row::new(game)).collect();
        let rows = rows.map_err(|error| self.refuse("cannot encode a game", error))?;
        let written = self.send(Task::Save { rows, deadline }).await;
        let written = written.map_err(|error| self.refuse(WRITER_GONE, error))?;
        written.inspect_err(|_| self.count_failure())
    }

    pub fn load(&self, id: &str) -> Answer<Match> {
        let row = lock(&self.reader).read(id);
        let row = row.map_err(|error| self.refuse(CANNOT_READ, error))?.ok_or_else(no_such_game)?;
        row.replay().map_err(|error| self.refuse(&format!("cannot replay the game {id}"), error))
    }

    /// Tries a read and a write, and blocks until the disk has answered.
    pub fn check_health(&self) -> Answer<()> {
        self.claim
            .require_in_place()
            .map_err(|error| self.refuse("the database is gone", error))?;
        lock(&self.reader).check().map_err(|error| self.refuse(CANNOT_READ, error))?;
        self.send(Task::Probe).blocking_recv().map_err(|error| self.refuse(WRITER_GONE, error))?
    }

    /// A count that rises whenever a game cannot be loaded or saved.
    pub fn failures(&self) -> u64 {
        self.failures.load(Ordering::Relaxed)
    }

    fn send(&self, task: Task) -> oneshot::Receiver<Answer<()>> {
        let (done, answer) = oneshot::channel();
        // If the writer is gone, the job is dropped, and waiting for the answer fails.
        _ = self.jobs.send(Job { task, done });
        answer
    }

    fn refuse(&self, what_failed: &str, error: impl Into<Failure>) -> Refusal {
        self.count_failure();
        failure::report(what_failed, &error.into())
    }

    fn count_failure(&self) {
        self.failures.fetch_add(1, Ordering::Relaxed);
    }
}
