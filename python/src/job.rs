//! Long work on a thread of its own, which `_long_calls.py` watches.
//!
//! The thread is Rust's, so that its stack is large enough and no interrupt can cut short the wait
//! for its end. The watching is Python's, so that no user's function runs on top of Rust's frames,
//! which would abort if the interpreter exited meanwhile.

use std::num::NonZeroUsize;
use std::panic;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use ayoayo_engine::Host;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::monitor::{Monitor, Progress};

const LONGEST_WAIT: Duration = Duration::from_millis(50);
/// As much as a program's main thread has on Linux, where `ayo` does the same work.
const STACK_BYTES: usize = 8 << 20;

/// So many threads, or one for each core.
pub fn threads_or_all(threads: Option<NonZeroUsize>) -> NonZeroUsize {
    threads.unwrap_or_else(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN))
}

/// The work's result, which becomes an object once the interpreter is at hand.
type Answer = Box<dyn FnOnce(Python<'_>) -> PyResult<Py<PyAny>> + Send>;

#[pyclass(module = "ayoayo._native")]
pub struct Job {
    monitor: Arc<Monitor>,
    /// It is there from the start of the work until that is joined.
    worker: Option<Worker>,
}

struct Worker {
    thread: JoinHandle<PyResult<Answer>>,
    /// Nothing is ever sent. It closes when the work ends, even by a panic.
    ended: Mutex<Receiver<()>>,
}

impl Job {
    /// Starts the work. A job does only one piece of it.
    pub fn start<T>(
        &mut self,
        work: impl FnOnce(&dyn Host) -> PyResult<T> + Send + 'static,
    ) -> PyResult<()>
    where
        T: for<'py> IntoPyObject<'py> + Send + 'static,
    {
        let monitor = self.monitor.clone();
        let (at_work, ended) = mpsc::channel();
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            // The thread holds the sender, so that the channel stays open until it ends.
            let _at_work = at_work;
            let result = work(&*monitor)?;
            let answer: Answer = Box::new(|py| result.into_py_any(py));
            Ok(answer)
        })?;
        self.worker = Some(Worker { thread, ended: Mutex::new(ended) });
        Ok(())
    }

    fn join(&mut self, py: Python<'_>) -> Option<PyResult<Answer>> {
        let worker = self.worker.take()?;
        let joined = py.detach(|| worker.thread.join());
        Some(joined.unwrap_or_else(|payload| panic::resume_unwind(payload)))
    }
}

#[pymethods]
impl Job {
    #[new]
    fn new(wants_progress: bool, time_limit: Option<Duration>) -> Job {
        Job { monitor: Arc::new(Monitor::new(wants_progress, time_limit)), worker: None }
    }

    /// Waits a moment at most, and says whether the work has ended.
    fn wait(&self, py: Python<'_>) -> bool {
        let Some(worker) = &self.worker else { return true };
        let waited = py.detach(|| {
            worker.ended.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(LONGEST_WAIT)
        });
        waited != Err(RecvTimeoutError::Timeout)
    }

    /// Waits for the work's result, which can be had once.
    fn result(&mut self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        let joined =
            self.join(py).ok_or_else(|| PyRuntimeError::new_err("no work is under way"))?;
        let answer = joined?;
        answer(py)
    }

    /// Stops any work that is under way, waits for it, and drops its result or error.
    fn cancel(&mut self, py: Python<'_>) {
        self.monitor.stop();
        self.join(py);
    }

    fn take_progress(&self) -> Option<Progress> {
        self.monitor.take_progress()
    }

    fn take_warnings(&self) -> Vec<String> {
        self.monitor.take_warnings()
    }
}
