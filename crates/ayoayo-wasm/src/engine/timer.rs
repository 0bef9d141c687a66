//! The engine's host, on the browser's clock. WebAssembly has no clock of its own.

use std::time::Duration;

use ayoayo_engine::Host;

/// Gives milliseconds from any fixed time, as `performance.now()` does.
pub type Clock = fn() -> f64;

pub(super) struct Timer {
    clock: Clock,
    started: f64,
}

impl Timer {
    pub fn start(clock: Clock) -> Timer {
        Timer { clock, started: clock() }
    }
}

impl Host for Timer {
    fn elapsed(&self) -> Duration {
        let milliseconds = (self.clock)() - self.started;
        Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
    }
}
