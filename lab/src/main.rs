//! Makes the engine's data, and measures its strength: `cargo lab --help`.

mod accuracy;
mod book;
mod conversion;
mod load;
mod train;

use std::path::{Path, PathBuf};
use std::thread::available_parallelism;

use anyhow::{Context, Result};
use ayoayo::{Game, Hole, Rules};
use ayoayo_engine::Stopwatch;
use ayoayo_engine::solver::{Bounds, Solution, Solver};
use ayoayo_engine::tables::Folder;
use clap::Parser;
use fastrand::Rng;

#[derive(Parser)]
#[command(bin_name = "cargo lab")]
enum Command {
    /// Learn a rule set's network
    Train(train::Options),
    /// Solve Ayoayo's openings, and write or check the book
    Book(book::Options),
    /// Count how often the engine finds an optimal move in solved Ayoayo positions
    Accuracy(accuracy::Options),
    /// Play Ayoayo with no tables on disk against a perfect opponent
    Conversion(conversion::Options),
    /// Put a server of its own under load, on loopback
    Load(load::Options),
}

#[derive(clap::Args)]
struct TablesOption {
    /// The folder of Ayoayo's tables. Those that are missing are built there
    #[arg(long, value_name = "DIR", default_value = "target/tables")]
    tables: PathBuf,

    /// The seeds that the tables go up to
    #[arg(long, value_name = "N", default_value_t = 24)]
    table_seeds: u8,
}

impl TablesOption {
    /// A solver on all cores.
    fn solver(&self) -> Result<Solver> {
        let (folder, threads) =
            (Folder::new(&self.tables, Rules::default())?, available_parallelism()?);
        let mut solver =
            Solver::new(folder.build(self.table_seeds, threads, &Stopwatch::start())?)?;
        solver.set_threads(threads);
        solver.set_table_limit(0);
        Ok(solver)
    }
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Train(options) => train::run(&options),
        Command::Load(options) => load::run(&options),
        Command::Book(options) => book::run(&options),
        Command::Accuracy(options) => accuracy::run(&options),
        Command::Conversion(options) => conversion::run(&options),
    }
}

/// Each legal move with its exact value.
fn solve_moves(solver: &mut Solver, game: &Game) -> Result<Vec<(Hole, i32)>> {
    exact_values(&solver.solve_moves(game, &Stopwatch::start())?)
}

fn exact_values(solution: &Solution) -> Result<Vec<(Hole, i32)>> {
    let exact =
        |&(hole, value): &(Hole, Bounds)| Ok((hole, value.exact().context("memory ran out")?));
    solution.moves.iter().map(exact).collect()
}

fn random_move(game: &Game, rng: &mut Rng) -> Option<Hole> {
    let moves = game.legal_moves();
    // Drawn as a byte, so that it does not depend on the width of the machine's words.
    moves.iter().nth(rng.u8(..moves.len().max(1) as u8).into())
}

/// A file of the project, wherever the command is run from.
fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(path)
}
