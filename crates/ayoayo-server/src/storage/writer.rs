//! The one thread that writes. Whatever has queued goes to disk together, with one wait for it.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rusqlite::{Connection, params};
use tokio::sync::oneshot;

use super::row::Row;
use crate::lock;
use crate::referee::unix_time;

/// While a clock runs, the uptime is saved this often. A crash gives back no more than this.
const HEARTBEAT: Duration = Duration::from_secs(1);
const BETWEEN_SWEEPS: Duration = Duration::from_secs(600);
const LARGEST_BATCH: usize = 512;

pub struct Job {
    pub rows: Vec<Row>,
    pub deadline: u64,
    pub done: oneshot::Sender<Result<(), String>>,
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
            let written = self.write(&batch).map_err(|error| error.to_string());
            if let Err(error) = &written {
                tracing::error!(error, "cannot write to the database");
                // Nobody can move now, so nobody is charged for the time.
                self.uptime.set(self.saved_uptime);
            }
            // A client that has hung up needs no answer.
            batch.into_iter().for_each(|job| _ = job.done.send(written.clone()));
        }
    }

    fn write(&mut self, batch: &[Job]) -> rusqlite::Result<()> {
        const SAVE: &str = "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5)
            ON CONFLICT (id) DO UPDATE SET moves = ?3, expires = ?4, details = ?5";
        let last_deadline = batch.iter().map(|job| job.deadline).fold(self.last_deadline, u64::max);
        let (now, transaction) = (self.uptime.now(), self.database.transaction()?);
        for Row { id, rules, moves, expires, details } in batch.iter().flat_map(|job| &job.rows) {
            transaction
                .prepare_cached(SAVE)?
                .execute(params![id, rules, moves, expires, details])?;
        }
        if self.swept.is_none_or(|swept| swept.elapsed() >= BETWEEN_SWEEPS) {
            let sweep = "DELETE FROM games WHERE expires < ?1 AND moves = ''";
            transaction.execute(sweep, [unix_time()])?;
            self.swept = Some(Instant::now());
        }
        if self.saved_uptime < last_deadline {
            let save = "UPDATE uptime SET now = ?1, last_deadline = ?2";
            transaction.prepare_cached(save)?.execute([now as i64, last_deadline as i64])?;
        }
        transaction.commit()?;
        (self.saved_uptime, self.last_deadline) = (now, last_deadline);
        Ok(())
    }
}
