use std::time::{Duration, Instant};

use crate::Analysis;
use crate::solver::Solution;
use crate::tables::TableError;

/// What a search needs from the program that runs it.
pub trait Host: Sync {
    /// The time since the search was asked for.
    fn elapsed(&self) -> Duration;

    /// Whether to stop now, with the best that has been found. It is asked very often.
    fn stop_requested(&self) -> bool {
        false
    }

    /// Called with the result of each depth.
    fn progress(&self, _analysis: &Analysis) {}

    /// Called now and then during long work, from any of its threads.
    fn status(&self, _status: Status<'_>) {}
}

/// How far some long work has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Status<'a> {
    /// The table for this many seeds is being built, and roughly this share of it is done.
    Building(u8, f64),
    /// The table for this many seeds is being verified, and roughly this share of it is done.
    Verifying(u8, f64),
    /// A solver has proved this much so far.
    Solving(&'a Solution),
    /// A solution is being checked, and this share of its claims have passed.
    Checking(f64),
    /// A game is being reviewed, and this share of its moves are done.
    Reviewing(f64),
    /// Another build has the folder, and this one waits for it.
    Waiting,
    /// A damaged file is to be built again.
    Replacing(&'a TableError),
}

/// A host that also stops at a time on its clock.
pub(crate) struct Until<'a>(pub &'a dyn Host, pub Option<Duration>);

impl Host for Until<'_> {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    fn stop_requested(&self) -> bool {
        self.0.stop_requested() || self.1.is_some_and(|time| self.elapsed() >= time)
    }

    fn status(&self, status: Status<'_>) {
        self.0.status(status);
    }
}

/// A host that is told of no progress.
pub(crate) struct Silent<'a>(pub &'a dyn Host);

impl Host for Silent<'_> {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    fn stop_requested(&self) -> bool {
        self.0.stop_requested()
    }
}

/// A host with no clock, for work that is never stopped.
pub(crate) struct Patient;

impl Host for Patient {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

/// A host that only keeps time. It needs the system's clock, which bare WebAssembly lacks.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch(Instant);

impl Stopwatch {
    /// Starts from zero now.
    pub fn start() -> Stopwatch {
        Stopwatch(Instant::now())
    }
}

impl Host for Stopwatch {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}
