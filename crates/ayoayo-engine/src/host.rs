//! The engine's view of the program that runs it: a clock, a stop signal and somewhere to report.

use std::time::{Duration, Instant};

use crate::analysis::Analysis;
use crate::status::Status;

/// What a search needs from the program that runs it.
///
/// ```
/// use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
/// use std::time::Duration;
///
/// use ayoayo::{Game, Variant};
/// use ayoayo_engine::{Analysis, Engine, Host, Limits};
///
/// /// Stops a search once it has looked five moves ahead.
/// #[derive(Default)]
/// struct DeepEnough(AtomicBool);
///
/// impl Host for DeepEnough {
///     fn elapsed(&self) -> Duration {
///         Duration::ZERO
///     }
///
///     fn stop_requested(&self) -> bool {
///         self.0.load(Relaxed)
///     }
///
///     fn progress(&self, analysis: &Analysis) {
///         self.0.store(analysis.depth >= 5, Relaxed);
///     }
/// }
///
/// let game = Game::new(Variant::Jerin.into());
/// let analysis = Engine::new()?.search(&game, Limits::default(), &DeepEnough::default())?;
/// assert_eq!(analysis.depth, 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Host: Sync {
    /// The time since the search was asked for.
    fn elapsed(&self) -> Duration;

    /// Whether to stop now, with the best that has been found. It is asked very often.
    fn stop_requested(&self) -> bool {
        false
    }

    /// Called with the result of each depth, and with a level's move once that is chosen.
    fn progress(&self, _analysis: &Analysis) {}

    /// Called now and then during long work, from any of its threads.
    fn status(&self, _status: Status<'_>) {}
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

/// A host with no clock, for work that is never stopped.
pub(crate) struct NeverStops;

impl Host for NeverStops {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}
