#![doc = include_str!("../README.md")]

mod address;
mod config;
mod http;
mod lobby;
mod referee;
mod refusal;
mod server;
mod storage;

pub use config::Config;
pub use http::app::write_app;
pub use server::{ServeError, Server};
pub use storage::back_up;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Nothing here leaves its data half changed, so a lock is sound even after a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
