//! The `ayo` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(ayoayo_cli::run(std::env::args_os()))
}
