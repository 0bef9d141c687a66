//! The one thread that writes. Whatever has queued goes to disk together, with one wait for it.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rusqlite::{Connection, params};
use tokio::sync::oneshot;

use super::row::Row;
use super::{failure, schema};
use crate::lock;
use crate::referee::unix_time;
use crate::refusal::Answer;

/// While a clock runs, the uptime is saved this often. A crash gives back no more than this.
const HEARTBEAT: Duration = Duration::from_secs(1);
const BETWEEN_SWEEPS: Duration = Duration::from_secs(600);
const LARGEST_BATCH: usize = 512;
/// More than a move needs, so that a probe cannot fit on a disk too full for one.
const PROBE_BYTES: usize = 16 << 10;

pub struct Job {
    pub task: Task,
    pub done: oneshot::Sender<Answer<()>>,
}

pub enum Task {
    /// Stores games, whose clocks run no later than the deadline.
    Save { rows: Vec<Row>, deadline: u64 },
    /// Writes as a save does, but leaves nothing behind.
    Probe,
}

/// Milliseconds that pass only while the server can take moves, counted over all its runs.
pub struct Uptime(Mutex<(u64, Instant)>);

impl Uptime {
    pub fn now(&self) -> u64 {
        let (then, since) = *lock(&self.0);
        then + since.elapsed().as_millis() as u64
    }

    fn set(&self, now: u64) {
        *lock(&self.0) = (now, Instant::now());
    }
}

pub struct Writer {
    database: Connection,
    pub uptime: Arc<Uptime>,
    saved_uptime: u64,
    /// No clock runs beyond this.
    last_deadline: u64,
    swept: Option<Instant>,
}

impl Writer {
    pub fn new(database: Connection) -> rusqlite::Result<Writer> {
        let read = |row: &rusqlite::Row<'_>| {
            Ok([row.get::<_, i64>(0)? as u64, row.get::<_, i64>(1)? as u64])
        };
        let [saved_uptime, last_deadline] =
            database.query_row("SELECT now, last_deadline FROM uptime", [], read)?;
        let uptime = Arc::new(Uptime(Mutex::new((saved_uptime, Instant::now()))));
        Ok(Writer { database, uptime, saved_uptime, last_deadline, swept: None })
    }

    pub fn run(mut self, jobs: &Receiver<Job>) {
        loop {
            let is_ticking = self.saved_uptime < self.last_deadline;
            let batch: Vec<Job> =
                match jobs.recv_timeout(if is_ticking { HEARTBEAT } else { BETWEEN_SWEEPS }) {
                    Ok(job) => {
                        [job].into_iter().chain(jobs.try_iter().take(LARGEST_BATCH)).collect()
                    }
                    Err(RecvTimeoutError::Timeout) => Vec::new(),
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            let written = self
                .write(&batch)
                .map_err(|error| failure::report("cannot write to the database", &error.into()));
            if written.is_err() {
                schema::forget_pages(&self.database);
                // Nobody can move now, so nobody is charged for the time.
                self.uptime.set(self.saved_uptime);
            }
            // A client that has hung up needs no answer.
            batch.into_iter().for_each(|job| _ = job.done.send(written.clone()));
        }
    }

    fn write(&mut self, batch: &[Job]) -> rusqlite::Result<()> {
        let now = self.uptime.now();
        let mut last_deadline = self.last_deadline;
        let transaction = self.database.transaction()?;
        for job in batch {
            match &job.task {
                Task::Save { rows, deadline } => {
                    rows.iter().try_for_each(|row| save(&transaction, row))?;
                    last_deadline = last_deadline.max(*deadline);
                }
                Task::Probe => probe(&transaction)?,
            }
        }
        if self.swept.is_none_or(|swept| swept.elapsed() >= BETWEEN_SWEEPS) {
            let sweep = "DELETE FROM games WHERE expires < ?1 AND moves = ''";
            transaction.execute(sweep, [unix_time()])?;
            self.swept = Some(Instant::now());
        }
        if self.saved_uptime < last_deadline {
            let update = "UPDATE uptime SET now = ?1, last_deadline = ?2";
            transaction.prepare_cached(update)?.execute([now as i64, last_deadline as i64])?;
        }
        transaction.commit()?;
        (self.saved_uptime, self.last_deadline) = (now, last_deadline);
        Ok(())
    }
}

fn save(database: &Connection, row: &Row) -> rusqlite::Result<()> {
    let upsert = "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT (id) DO UPDATE SET moves = ?3, expires = ?4, details = ?5";
    let Row { id, rules, moves, expires, details } = row;
    database.prepare_cached(upsert)?.execute(params![id, rules, moves, expires, details])?;
    Ok(())
}

/// Creates, changes and deletes a stand-in for a game. The pages that it touched are still written.
fn probe(database: &Connection) -> rusqlite::Result<()> {
    schema::forget_pages(database);
    // No game's id has a space in it.
    let mut row = Row {
        id: "health probe".into(),
        rules: String::new(),
        moves: String::new(),
        expires: Some(0),
        details: String::new(),
    };
    save(database, &row)?;
    row.details = " ".repeat(PROBE_BYTES);
    save(database, &row)?;
    database.prepare_cached("DELETE FROM games WHERE id = ?1")?.execute([&row.id])?;
    Ok(())
}
