//! The `--threads` flag.

use std::num::NonZeroUsize;
use std::thread::available_parallelism;

use clap::Args;

pub const MAX_THREADS: usize = 1024;

/// Parses a number of threads.
pub fn threads(text: &str) -> Result<NonZeroUsize, String> {
    match text.parse::<NonZeroUsize>() {
        Ok(count) if count.get() <= MAX_THREADS => Ok(count),
        _ => Err(format!("threads are 1 to {MAX_THREADS}")),
    }
}

/// For work whose answer is the same on any number of threads, so that it may use every core.
#[derive(Args)]
pub struct ThreadsOption {
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<NonZeroUsize>,
}

impl ThreadsOption {
    pub fn count(&self) -> NonZeroUsize {
        self.threads.unwrap_or_else(|| available_parallelism().unwrap_or(NonZeroUsize::MIN))
    }
}
