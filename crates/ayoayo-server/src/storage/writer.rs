//! The one thread that writes, by group commit: whatever has queued goes into one transaction, so
//! that many games share one wait for the disk.
//!
//! The same transaction saves the uptime while any clock may be running, and now and then deletes
//! the games that have expired.

use std::iter;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::error::{DatabaseError, StorageError};
use super::row::Row;
use super::schema;
use super::statement::Statement;
use super::uptime::UptimeClock;
use crate::time::{UnixTime, Uptime};

/// While a short clock runs, the uptime is saved this often. A crash gives back no more than this.
const UPTIME_SAVE_INTERVAL: Duration = Duration::from_secs(1);
/// A clock with longer than this to run needs no such precision, and may run for days.
const SHORT_CLOCK: Duration = Duration::from_hours(1);
const LONG_CLOCK_SAVE_INTERVAL: Duration = Duration::from_mins(1);
const PURGE_INTERVAL: Duration = Duration::from_mins(10);
/// Bounds how long the first write of a batch waits for the rest.
const MAX_BATCH: usize = 512;
/// More than a move needs, so that a probe cannot fit on a disk too full for one.
const PROBE_BYTES: usize = 16 << 10;

pub enum Write {
    /// Stores a change whole, and starts clocks that run until these deadlines.
    Save { statements: Vec<Statement>, deadlines: Vec<Uptime> },
    /// Writes as a save does, but leaves nothing behind.
    Probe,
}

struct Job {
    write: Write,
    reply: oneshot::Sender<Result<(), StorageError>>,
}

impl Job {
    fn deletes_competition(&self) -> bool {
        let Write::Save { statements, .. } = &self.write else { return false };
        statements.iter().any(|statement| matches!(statement, Statement::DeleteCompetition { .. }))
    }
}

/// A handle to the thread. Dropping it waits for the thread to empty its queue and close its
/// connection.
pub struct Writer {
    uptime: Arc<UptimeClock>,
    // These are dropped in order: the thread hears that no more is coming, and then it is joined.
    jobs: Sender<Job>,
    _thread: JoinOnDrop,
}

impl Writer {
    pub fn spawn(database: Connection) -> Result<Writer, DatabaseError> {
        let saved = SavedUptime::read(&database)?;
        let uptime = Arc::new(UptimeClock::starting_at(saved.now));
        let worker = Worker {
            database,
            uptime: uptime.clone(),
            saved,
            last_short_deadline: saved.last_deadline.min(saved.now + SHORT_CLOCK),
            last_purge: None,
        };
        let (jobs, queue) = mpsc::channel();
        let thread =
            thread::Builder::new().name("writer".into()).spawn(move || worker.run(&queue))?;
        Ok(Writer { uptime, jobs, _thread: JoinOnDrop(Some(thread)) })
    }

    pub fn uptime(&self) -> Uptime {
        self.uptime.now()
    }

    /// The reply comes once the write is on disk, or has failed and been logged.
    pub fn submit(&self, write: Write) -> oneshot::Receiver<Result<(), StorageError>> {
        let (reply, receiver) = oneshot::channel();
        // If the thread is gone, the job is dropped, and waiting for the reply fails.
        _ = self.jobs.send(Job { write, reply });
        receiver
    }
}

struct JoinOnDrop(Option<JoinHandle<()>>);

impl Drop for JoinOnDrop {
    fn drop(&mut self) {
        if let Some(thread) = self.0.take() {
            // If it panicked, that has been printed already.
            _ = thread.join();
        }
    }
}

/// The one row of the table `uptime`.
#[derive(Clone, Copy)]
struct SavedUptime {
    now: Uptime,
    /// No clock runs beyond this, so from then on the uptime need not be saved.
    last_deadline: Uptime,
}

impl SavedUptime {
    fn read(database: &Connection) -> rusqlite::Result<SavedUptime> {
        database.query_row("SELECT now, last_deadline FROM uptime", [], |row| {
            let column = |name| row.get(name).map(i64::cast_unsigned).map(Uptime::from_millis);
            Ok(SavedUptime { now: column("now")?, last_deadline: column("last_deadline")? })
        })
    }

    fn write(self, database: &Connection) -> rusqlite::Result<()> {
        let values = [self.now, self.last_deadline].map(|time| time.as_millis().cast_signed());
        database
            .prepare_cached("UPDATE uptime SET now = ?1, last_deadline = ?2")?
            .execute(values)?;
        Ok(())
    }
}

/// What the thread owns.
struct Worker {
    database: Connection,
    uptime: Arc<UptimeClock>,
    /// As of the last commit.
    saved: SavedUptime,
    last_short_deadline: Uptime,
    last_purge: Option<Instant>,
}

impl Worker {
    fn run(mut self, queue: &Receiver<Job>) {
        while let Some(batch) = self.next_batch(queue) {
            let result = self.commit(&batch).map_err(|error| self.recover_from(error));
            if result.is_ok() && batch.iter().any(Job::deletes_competition) {
                self.erase_old_copies();
            }
            for job in batch {
                // A client that has hung up needs no reply.
                _ = job.reply.send(result);
            }
        }
        // The uptime is saved once more, so that an orderly stop gives no clock any time back.
        if let Err(error) = self.commit(&[]) {
            self.recover_from(error);
        }
    }

    /// The batch is empty if only the uptime or a purge is due. There is none once the queue closes.
    fn next_batch(&self, queue: &Receiver<Job>) -> Option<Vec<Job>> {
        let timeout = if self.saved.now < self.last_short_deadline {
            UPTIME_SAVE_INTERVAL
        } else if self.saved.now < self.saved.last_deadline {
            LONG_CLOCK_SAVE_INTERVAL
        } else {
            PURGE_INTERVAL
        };
        match queue.recv_timeout(timeout) {
            Ok(first) => Some(iter::once(first).chain(queue.try_iter()).take(MAX_BATCH).collect()),
            Err(RecvTimeoutError::Timeout) => Some(Vec::new()),
            Err(RecvTimeoutError::Disconnected) => None,
        }
    }

    fn commit(&mut self, batch: &[Job]) -> rusqlite::Result<()> {
        let mut uptime = SavedUptime { now: self.uptime.now(), ..self.saved };
        let transaction = self.database.transaction()?;
        for job in batch {
            match &job.write {
                Write::Save { statements, deadlines } => {
                    for statement in statements {
                        statement.execute(&transaction)?;
                    }
                    for &deadline in deadlines {
                        uptime.last_deadline = uptime.last_deadline.max(deadline);
                        if deadline.saturating_duration_since(uptime.now) <= SHORT_CLOCK {
                            self.last_short_deadline = self.last_short_deadline.max(deadline);
                        }
                    }
                }
                Write::Probe => probe(&transaction)?,
            }
        }
        if self.last_purge.is_none_or(|last_purge| last_purge.elapsed() >= PURGE_INTERVAL) {
            delete_expired(&transaction, UnixTime::now())?;
            self.last_purge = Some(Instant::now());
        }
        // A clock may have run since the last commit, or may start with this one.
        if self.saved.now < uptime.last_deadline {
            uptime.write(&transaction)?;
        }
        transaction.commit()?;
        self.saved = uptime;
        Ok(())
    }

    fn erase_old_copies(&self) {
        match schema::empty_log(&self.database) {
            Ok(true) => {}
            Ok(false) => tracing::warn!("a reader has kept deleted names in the database's log"),
            Err(error) => tracing::error!(%error, "cannot clear deleted names from the log"),
        }
    }

    fn recover_from(&self, error: rusqlite::Error) -> StorageError {
        schema::clear_page_cache(&self.database);
        // Nobody can move while writes fail, so nobody is charged for that time.
        self.uptime.set_back_to(self.saved.now);
        DatabaseError::from(error).report(super::CANNOT_WRITE)
    }
}

fn delete_expired(database: &Connection, now: UnixTime) -> rusqlite::Result<()> {
    database.execute("DELETE FROM games WHERE expires < ?1 AND moves = ''", [now.as_seconds()])?;
    Ok(())
}

/// Creates, changes and deletes a stand-in for a game. The pages that it touched are still written.
fn probe(database: &Connection) -> rusqlite::Result<()> {
    schema::clear_page_cache(database);
    // No game's id has a space in it.
    let id = "health probe";
    for details in [String::new(), " ".repeat(PROBE_BYTES)] {
        let row = Row { id: id.into(), expires: Some(0), details, ..Row::default() };
        Statement::PutGame(row).execute(database)?;
    }
    Statement::DeleteGame { id: id.into() }.execute(database)
}
