//! The `ayo` command: arguments in, text or JSON out.

mod commands;
mod files;
mod interrupt;
mod json;
mod mapping;
mod options;
mod records;
mod resources;
mod terminal;
mod watch;

use std::io;
use std::process::ExitCode;

use clap::Parser;

const AFTER_HELP: &str = "\
Examples:
  ayo serve --host 0.0.0.0
  ayo play --level 2
  ayo play --rules oware --side north
  ayo show --moves 'B b B d'
  ayo best --position 0-0-1-2-2-1-1-1-0-1-8-5-3-23-N --movetime 500

Exit status: 0 done; 1 input refused or check failed; 2 wrong usage.";

/// Play and analyse Ayoayo, the Yoruba mancala game, and its relatives.
#[derive(Parser)]
#[command(name = "ayo", version, after_help = AFTER_HELP, max_term_width = 100)]
struct Cli {
    /// With none, it serves the web app.
    #[command(subcommand)]
    command: Option<commands::Command>,
}

fn main() -> ExitCode {
    match commands::run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::complain(error);
            ExitCode::FAILURE
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}
