//! Makes the engine's data, and measures its strength: `cargo lab --help`.

mod accuracy;
mod book;
mod conversion;
mod event;
mod exact;
mod families;
mod harness;
mod load;
mod project;
mod random;
mod repertoire;
mod train;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo lab")]
enum Command {
    /// Learn a rule set's network. Without --out, this OVERWRITES its game's built-in network
    Train(train::Options),
    /// Solve Ayoayo's openings, and write or check the book
    Book(book::Options),
    /// Solve and check each first move of every family's Ayoayo, and write the results
    Families,
    /// Solve the games that the web app's trainer can play, and write them
    Repertoire(repertoire::Options),
    /// Count how often the engine finds an optimal move in solved Ayoayo positions
    Accuracy(accuracy::Options),
    /// Play Ayoayo with no tables on disk against a perfect opponent
    Conversion(conversion::Options),
    /// Put a server of its own under load, on loopback
    Load(load::Options),
    /// Run a whole competition on a server of its own, killing it on the way
    Event(event::Options),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Train(options) => train::run(&options),
        Command::Load(options) => load::run(&options),
        Command::Event(options) => event::run(&options),
        Command::Book(options) => book::run(&options),
        Command::Families => families::run(),
        Command::Repertoire(options) => repertoire::run(&options),
        Command::Accuracy(options) => accuracy::run(&options),
        Command::Conversion(options) => conversion::run(&options),
    }
}
