//! Runs long work on a thread of its own, so that the calling thread can heed Ctrl-C and report
//! progress. Python runs signal handlers only on its main thread, and only when asked to.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{panic, thread};

use ayoayo_engine::{Analysis, Host, Status, Stopwatch};
use pyo3::prelude::*;

const WAIT_BETWEEN_CHECKS: Duration = Duration::from_millis(50);
/// As much as a program's main thread has on Linux, where `ayo` does the same work.
const STACK_BYTES: usize = 8 << 20;

/// A function of a message and a fraction done, or nothing if progress is not wanted.
pub type OnProgress<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// So many threads, or one for each core.
pub fn threads_or_all(threads: Option<NonZeroUsize>) -> NonZeroUsize {
    threads.unwrap_or_else(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
}

/// Does the work while the interpreter runs other threads. An exception from a signal handler, or
/// from `on_progress`, stops the work and is the result.
pub fn run<T: Send>(
    py: Python<'_>,
    on_progress: OnProgress<'_, '_>,
    work: impl FnOnce(&dyn Host) -> PyResult<T> + Send,
) -> PyResult<T> {
    let monitor = &Monitor::new(on_progress.is_some());
    // Nothing is ever sent. The channel closes when the work ends, even by a panic.
    let (at_work, work_ended) = mpsc::channel::<()>();
    let result = thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        let worker = builder.spawn_scoped(scope, move || {
            let _at_work = at_work;
            work(monitor)
        })?;
        let watched = watch(py, work_ended, monitor, on_progress);
        monitor.must_stop.store(true, Relaxed);
        let joined = py.detach(|| worker.join());
        let result = joined.unwrap_or_else(|payload| panic::resume_unwind(payload));
        watched.and(result)
    });
    for warning in std::mem::take(&mut monitor.news().warnings) {
        py.import("warnings")?.call_method1("warn", (warning,))?;
    }
    result
}

/// Returns when the work has ended, or with the exception that is to stop it.
fn watch(
    py: Python<'_>,
    mut work_ended: Receiver<()>,
    monitor: &Monitor,
    on_progress: OnProgress<'_, '_>,
) -> PyResult<()> {
    loop {
        // Only a mutable borrow of a receiver may go into `detach`.
        let work_ended = &mut work_ended;
        let waited = py.detach(move || work_ended.recv_timeout(WAIT_BETWEEN_CHECKS));
        if waited != Err(RecvTimeoutError::Timeout) {
            return Ok(());
        }
        py.check_signals()?;
        let latest = monitor.news().progress.take();
        if let Some(on_progress) = on_progress
            && let Some(Progress { message, fraction }) = latest
        {
            on_progress.call1((message, fraction))?;
        }
    }
}

/// The work's host.
struct Monitor {
    clock: Stopwatch,
    must_stop: AtomicBool,
    wants_progress: bool,
    news: Mutex<News>,
}

/// What the work has said, and Python has not yet been told.
#[derive(Default)]
struct News {
    progress: Option<Progress>,
    warnings: Vec<String>,
}

struct Progress {
    message: String,
    fraction: Option<f64>,
}

impl Monitor {
    fn new(wants_progress: bool) -> Monitor {
        Monitor {
            clock: Stopwatch::start(),
            must_stop: AtomicBool::new(false),
            wants_progress,
            news: Mutex::default(),
        }
    }

    fn news(&self) -> MutexGuard<'_, News> {
        // A panic in the work is passed on when its thread is joined.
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
        self.must_stop.load(Relaxed)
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
