//! Ctrl-C, for commands that have something to say before they stop.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on the first interrupt is only noted, and the second ends the program.
pub fn catch() -> Result<()> {
    let handler = || {
        if INTERRUPTED.swap(true, Relaxed) {
            std::process::exit(130);
        }
    };
    ctrlc::set_handler(handler).context("cannot catch interrupts")
}

pub fn happened() -> bool {
    INTERRUPTED.load(Relaxed)
}
