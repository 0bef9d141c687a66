//! `cargo lab families`: solves each first move of every family's Ayoayo, and checks it.
//!
//! It needs no tables on disk. Those that it builds in memory are verified too.

use std::fs;
use std::num::NonZeroUsize;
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
/// Every family is solved up to the usual start.
const USUAL_SEEDS: u8 = 4;
/// Only the usual rules go on to this many, since each more seed takes many times as long.
const MOST_SEEDS: u8 = 5;

pub fn run() -> Result<()> {
    let threads = available_parallelism()?;
    let mut lines = String::new();
    for family in families() {
        let mut solver = Solver::new(Tables::new(family)?)?;
        solver.set_threads(threads);
        let most_seeds = if family == Rules::default() { MOST_SEEDS } else { USUAL_SEEDS };
        for seeds in 1..=most_seeds {
            let rules = family.with_option("seeds", &seeds.to_string())?;
            let clock = Stopwatch::start();
            let values = solve_and_check(rules, &mut solver, threads)
                .with_context(|| format!("{rules} fails"))?;
            let table_seeds = solver.tables().seeds();
            eprintln!(
                "{rules}: {values:?}, with tables to {table_seeds}, in {:.0?}",
                clock.elapsed()
            );
            let line = json!({ "family": family.to_string(), "seeds": seeds, "values": values });
            lines += &format!("{line}\n");
        }
    }
    Ok(fs::write(project::file(FILE), lines)?)
}

/// Ayoayo with each combination of its options, and Endodoi.
fn families() -> Vec<Rules> {
    let mut families = Rules::all_of(Variant::Ayoayo);
    families.push(Variant::Endodoi.into());
    families
}

/// South's final margin after each of A to F, or `None` where that relay is endless.
fn solve_and_check(
    rules: Rules,
    solver: &mut Solver,
    threads: NonZeroUsize,
) -> Result<[Option<i32>; 6]> {
    let clock = Stopwatch::start();
    let game = Game::new(rules);
    let first_unverified = solver.tables().seeds() + 1;
    let solution = solver.solve_moves(&game, &clock)?;
    solver.tables().verify(first_unverified, threads, &clock)?;
    solver.check(&game, &solution, &clock)?;
    let values = MoveValues::from_solution(&solution)?;
    Ok(Hole::row(game.position().turn()).map(|hole| values.get(hole)))
}
