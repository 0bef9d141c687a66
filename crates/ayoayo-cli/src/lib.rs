//! The `ayo` command: arguments in, text or JSON out.
//!
//! Each command has a module in `commands`. The other modules are what several commands share.
//!
//! It is a library only so that the Python package can hold the command too. Nothing here is stable.
#![doc(hidden)]
#![allow(rustdoc::bare_urls, reason = "the doc comments of options are their plain text in --help")]

mod commands;
mod draft;
mod endgame;
mod files;
pub mod for_python;
mod interrupt;
mod json;
mod mapping;
mod monitor;
mod options;
mod records;
mod resources;
mod shell;
mod terminal;

use std::ffi::OsString;
use std::io;

use clap::Parser;

const SUCCESS: u8 = 0;
const FAILURE: u8 = 1;

/// Runs a command line, whose first word is the program's name, and gives the exit status.
///
/// It takes the process for its own: it sets signal handlers, and may exit without returning.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    match commands::Cli::parse_from(arguments).run() {
        Ok(()) => SUCCESS,
        // The reader has seen all that it wants, as in `ayo rules | head`.
        Err(error) if is_closed_pipe(&error) => SUCCESS,
        Err(error) => {
            terminal::error(error);
            FAILURE
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    kind == Some(io::ErrorKind::BrokenPipe)
}
