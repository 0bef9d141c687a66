//! Makes the engine's data, and measures its strength: `cargo lab --help`.

mod train;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo lab")]
enum Command {
    /// Learn a rule set's network
    Train(train::Options),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Train(options) => train::run(&options),
    }
}

/// A file of the project, wherever the command is run from.
fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(path)
}
