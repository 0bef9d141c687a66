//! The `ayo` command: arguments in, text or JSON out.
//!
//! Each command has a module in [`commands`]. The other modules are what several commands share.

mod commands;
mod draft;
mod endgame;
mod files;
mod interrupt;
mod json;
mod mapping;
mod monitor;
mod options;
mod records;
mod resources;
mod terminal;

use std::io;
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match commands::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen all that it wants, as in `ayo rules | head`.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::error(error);
            ExitCode::FAILURE
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    kind == Some(io::ErrorKind::BrokenPipe)
}
