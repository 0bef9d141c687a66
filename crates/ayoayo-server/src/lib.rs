#![doc = include_str!("../README.md")]

// Each module imports only those in the groups above its own.
mod address;
mod app_tables;
mod background;
mod catalogue;
mod config;
mod ids;
mod shared_engine;
mod signals;
mod time;
mod transfer;

mod referee;

mod competition;

mod export;
mod presence;
mod storage;

mod wire;

mod registry;

mod http;

mod server;

pub use app_tables::write_app_tables;
pub use config::Config;
pub use http::write_app;
pub use server::{AsyncServer, ServeError, Server};
pub use signals::stop_signal;
pub use storage::back_up;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Nothing here leaves its data half changed, so a lock is sound even after a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
