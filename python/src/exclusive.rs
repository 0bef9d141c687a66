//! State that one call at a time may use, while the interpreter runs other threads.

use std::sync::{Mutex, MutexGuard, TryLockError};

use pyo3::PyResult;
use pyo3::exceptions::PyRuntimeError;

pub struct Exclusive<T> {
    /// What the user knows it as, such as `Solver`.
    name: &'static str,
    value: Mutex<T>,
}

impl<T> Exclusive<T> {
    pub fn new(name: &'static str, value: T) -> Exclusive<T> {
        Exclusive { name, value: Mutex::new(value) }
    }

    /// It never waits: the call that has the value may be this thread's own, in a progress callback.
    pub fn lock(&self) -> PyResult<MutexGuard<'_, T>> {
        let name = self.name;
        self.value.try_lock().map_err(|error| {
            PyRuntimeError::new_err(match error {
                TryLockError::WouldBlock => {
                    format!("this {name} is busy with another call; give each thread its own")
                }
                TryLockError::Poisoned(_) => format!("this {name} has failed; make a new one"),
            })
        })
    }
}
