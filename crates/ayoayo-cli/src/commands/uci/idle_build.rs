//! Builds endgame tables while the engine is not thinking.
//!
//! They are worth some 50 Elo in Oware, but take about a second, which neither `isready` nor a short
//! search can spare.

use std::io;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use ayoayo_engine::Host;
use ayoayo_engine::tables::{TableError, Tables};

use super::host::SearchHost;
use crate::endgame;

/// A build on a thread of its own. Dropping it stops the build.
pub struct IdleBuild {
    control: Arc<Control>,
    /// Present until [`finish`](Self::finish) joins it.
    thread: Option<JoinHandle<Result<Tables, TableError>>>,
    /// The nodes of all the searches since the build began.
    nodes_searched: u64,
}

/// The build's host, through which it is paused and cancelled.
#[derive(Default)]
struct Control {
    is_paused: AtomicBool,
    is_cancelled: AtomicBool,
}

impl Host for Control {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    /// A build asks this very often, so this is where a paused one sleeps.
    fn stop_requested(&self) -> bool {
        while self.is_paused.load(Relaxed) && !self.is_cancelled.load(Relaxed) {
            thread::park();
        }
        self.is_cancelled.load(Relaxed)
    }
}

impl IdleBuild {
    pub fn start(mut tables: Tables) -> io::Result<IdleBuild> {
        let control = Arc::new(Control::default());
        let host = Arc::clone(&control);
        let thread = thread::Builder::new().spawn(move || {
            tables.build(endgame::SEEDS_FOR_A_GAME, NonZeroUsize::MIN, host.as_ref())?;
            Ok(tables)
        })?;
        Ok(IdleBuild { control, thread: Some(thread), nodes_searched: 0 })
    }

    /// Whether this search should have the tables. One that must repeat exactly cannot ask whether
    /// they happen to be ready, so it gets them once earlier searches have done as much work as
    /// the build, and waits for them if need be.
    pub fn is_due_for(&self, host: &SearchHost<'_>) -> bool {
        if host.must_repeat_exactly() {
            return self.nodes_searched >= endgame::boards_up_to(endgame::SEEDS_FOR_A_GAME);
        }
        self.thread.as_ref().is_some_and(JoinHandle::is_finished)
    }

    /// Waits for the tables.
    pub fn finish(mut self) -> Result<Tables, TableError> {
        debug_assert!(!self.control.is_paused.load(Relaxed), "a paused build would never finish");
        let thread = self.thread.take().expect("only this takes the thread");
        thread.join().unwrap_or(Err(TableError::Stopped))
    }

    /// Leaves the processor to a search.
    pub fn pause(&self) {
        self.control.is_paused.store(true, Relaxed);
    }

    /// Goes on, after a search of so many nodes.
    pub fn resume(&mut self, nodes_searched: u64) {
        self.nodes_searched += nodes_searched;
        self.control.is_paused.store(false, Relaxed);
        self.wake();
    }

    fn wake(&self) {
        if let Some(handle) = &self.thread {
            handle.thread().unpark();
        }
    }
}

impl Drop for IdleBuild {
    fn drop(&mut self) {
        self.control.is_cancelled.store(true, Relaxed);
        self.wake();
    }
}
