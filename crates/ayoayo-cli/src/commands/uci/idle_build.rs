//! Builds endgame tables while the engine is not thinking.
//!
//! They are worth some 50 Elo in Oware, but take about a second, which neither `isready` nor a short
//! search can spare.

use std::io;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::JoinHandle;
use std::time::Duration;

use ayoayo_engine::Host;
use ayoayo_engine::tables::{TableError, Tables};

use crate::options::TABLE_SEEDS_FOR_A_GAME;
use crate::watch::boards_below;

/// A build on a thread of its own. Dropping it stops the build.
pub struct IdleBuild {
    gate: Arc<Gate>,
    thread: Option<JoinHandle<Result<Tables, TableError>>>,
    /// The nodes that have been searched since it began.
    nodes_searched: u64,
}

#[derive(Default)]
struct Gate {
    is_paused: AtomicBool,
    is_cancelled: AtomicBool,
}

impl Host for Gate {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    /// A build asks this very often, so this is where it waits.
    fn stop_requested(&self) -> bool {
        while self.is_paused.load(Relaxed) && !self.is_cancelled.load(Relaxed) {
            std::thread::park();
        }
        self.is_cancelled.load(Relaxed)
    }
}

impl IdleBuild {
    pub fn start(mut tables: Tables) -> io::Result<IdleBuild> {
        let gate = Arc::new(Gate::default());
        let host = gate.clone();
        let thread = std::thread::Builder::new().spawn(move || {
            tables.build(TABLE_SEEDS_FOR_A_GAME, NonZeroUsize::MIN, &*host)?;
            Ok(tables)
        })?;
        Ok(IdleBuild { gate, thread: Some(thread), nodes_searched: 0 })
    }

    /// Whether the next search should have the tables. One with no clock must not depend on timing,
    /// so it has them once the searches before it have done as much work as the build.
    pub fn is_due(&self, search_has_clock: bool) -> bool {
        match search_has_clock {
            true => self.thread.as_ref().is_some_and(JoinHandle::is_finished),
            false => self.nodes_searched >= boards_below(TABLE_SEEDS_FOR_A_GAME + 1),
        }
    }

    /// Waits for the tables.
    pub fn finish(mut self) -> Result<Tables, TableError> {
        let joined = self.thread.take().and_then(|thread| thread.join().ok());
        joined.unwrap_or(Err(TableError::Stopped))
    }

    pub fn pause(&self) {
        self.gate.is_paused.store(true, Relaxed);
    }

    /// Goes on, after a search of so many nodes.
    pub fn resume(&mut self, nodes_searched: u64) {
        self.nodes_searched += nodes_searched;
        self.gate.is_paused.store(false, Relaxed);
        self.wake();
    }

    fn wake(&self) {
        if let Some(thread) = &self.thread {
            thread.thread().unpark();
        }
    }
}

impl Drop for IdleBuild {
    fn drop(&mut self) {
        self.gate.is_cancelled.store(true, Relaxed);
        self.wake();
    }
}
