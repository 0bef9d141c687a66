//! Ctrl-C, for commands that have something to say before they stop.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result};

/// What a shell reports for a program that SIGINT has ended: 128, plus the signal's number.
const INTERRUPTED_STATUS: i32 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// After this call, the first interrupt is only noted, and the second ends the program.
pub fn catch() -> Result<()> {
    ctrlc::set_handler(on_interrupt).context("cannot catch interrupts")
}

/// Whether an interrupt has been caught.
pub fn happened() -> bool {
    INTERRUPTED.load(Relaxed)
}

fn on_interrupt() {
    let is_second = INTERRUPTED.swap(true, Relaxed);
    if is_second {
        std::process::exit(INTERRUPTED_STATUS);
    }
}
