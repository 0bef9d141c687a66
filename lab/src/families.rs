//! `cargo lab families`: solves each first move of every family's Ayoayo, and checks it.
//!
//! It needs no tables on disk. Those that it builds in memory are verified too.

use std::fs::File;
use std::io::Write;
use std::thread::available_parallelism;

use anyhow::{Context, Result};
use ayoayo::{Game, Hole, Rules, Variant};
use ayoayo_engine::solver::Solver;
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Host, Stopwatch};
use serde_json::json;

use crate::exact::MoveValues;
use crate::project;

const FILE: &str = "web/src/solved/families.jsonl";
const MOST_SEEDS: u8 = 5;
const MEMORY_BYTES: u64 = 8 << 30;

pub fn run() -> Result<()> {
    let mut file = File::create(project::file(FILE))?;
    // The quick ones come first, and each line is written as soon as it is checked.
    for seeds in 1..=MOST_SEEDS {
        for family in families() {
            let rules = family.with_option("seeds", &seeds.to_string())?;
            let values = solve_and_check(rules).with_context(|| format!("{rules} fails"))?;
            let line = json!({ "family": family.to_string(), "seeds": seeds, "values": values });
            writeln!(file, "{line}")?;
        }
    }
    Ok(())
}

/// Ayoayo with each combination of its options, and Endodoi.
fn families() -> Vec<Rules> {
    let mut families = Rules::all_of(Variant::Ayoayo);
    families.push(Variant::Endodoi.into());
    families
}

/// South's final margin after each of A to F, or `None` where that relay is endless.
fn solve_and_check(rules: Rules) -> Result<[Option<i32>; 6]> {
    let clock = Stopwatch::start();
    let threads = available_parallelism()?;
    let mut solver = Solver::new(Tables::new(rules)?)?;
    solver.set_threads(threads);
    solver.set_memory(MEMORY_BYTES);

    let game = Game::new(rules);
    let solution = solver.solve_moves(&game, &clock)?;
    solver.tables().verify(1, threads, &clock)?;
    solver.check(&game, &solution, &clock)?;
    let table_seeds = solver.tables().seeds();
    eprintln!("{rules}: checked in {:.0?}, with tables to {table_seeds} seeds", clock.elapsed());

    let values = MoveValues::from_solution(&solution)?;
    Ok(Hole::row(game.position().turn()).map(|hole| values.get(hole)))
}
