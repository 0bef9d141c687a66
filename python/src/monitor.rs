//! The engine's host for a job: its clock, its stop signal and its reports.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use ayoayo_engine::{Analysis, Host, Status, Stopwatch};
use pyo3::IntoPyObject;

/// Its clock starts when it is made.
pub struct Monitor {
    clock: Stopwatch,
    time_limit: Option<Duration>,
    must_stop: AtomicBool,
    wants_progress: bool,
    news: Mutex<News>,
}

/// What the work has said, and Python has not yet taken.
#[derive(Default)]
struct News {
    progress: Option<Progress>,
    warnings: Vec<String>,
}

/// The fields of Python's `Progress`.
#[derive(IntoPyObject)]
pub struct Progress {
    message: String,
    fraction: Option<f64>,
}

impl Monitor {
    pub fn new(wants_progress: bool, time_limit: Option<Duration>) -> Monitor {
        Monitor {
            clock: Stopwatch::start(),
            time_limit,
            must_stop: AtomicBool::new(false),
            wants_progress,
            news: Mutex::default(),
        }
    }

    pub fn stop(&self) {
        self.must_stop.store(true, Relaxed);
    }

    pub fn take_progress(&self) -> Option<Progress> {
        self.news().progress.take()
    }

    pub fn take_warnings(&self) -> Vec<String> {
        std::mem::take(&mut self.news().warnings)
    }

    fn news(&self) -> MutexGuard<'_, News> {
        // A panic in the work reaches the caller by itself, as an exception.
        self.news.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn report(&self, message: impl ToString, fraction: Option<f64>) {
        if self.wants_progress {
            self.news().progress = Some(Progress { message: message.to_string(), fraction });
        }
    }
}

impl Host for Monitor {
    fn elapsed(&self) -> Duration {
        self.clock.elapsed()
    }

    fn stop_requested(&self) -> bool {
        self.must_stop.load(Relaxed) || self.time_limit.is_some_and(|limit| self.elapsed() >= limit)
    }

    fn progress(&self, analysis: &Analysis) {
        let Some(best) = analysis.best() else { return };
        self.report(format_args!("depth {}: {} {}", analysis.depth, best.hole, best.value), None);
    }

    fn status(&self, status: Status<'_>) {
        match status {
            Status::Building(seeds, fraction) => {
                self.report(format_args!("building the table for {seeds} seeds"), Some(fraction));
            }
            Status::Verifying(seeds, fraction) => {
                self.report(format_args!("verifying the table for {seeds} seeds"), Some(fraction));
            }
            Status::Solving(solution) => {
                self.report(format_args!("solving: the value is {}", solution.value), None);
            }
            Status::SolvingMany(fraction) => self.report("solving positions", Some(fraction)),
            Status::Waiting => self.report("waiting for another build in this folder", None),
            Status::Replacing(error) => self.news().warnings.push(error.to_string()),
            _ => {}
        }
    }
}
