use std::time::{Duration, Instant};

use crate::Analysis;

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
