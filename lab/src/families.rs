//! `cargo lab families`: solves each first move of every family's Ayoayo, and checks it.
//!
//! It needs no tables on disk. Those that it builds in memory are verified too. A run adds the lines
//! that its file lacks, so one that is cut off resumes. Delete the file to solve them all afresh.

use std::fs::File;
use std::io::{Read, Write};
use std::thread::available_parallelism;

use anyhow::{Context, Result};
use ayoayo::{Game, Hole, Rules, Variant};
use ayoayo_engine::solver::Solver;
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Host, Stopwatch};

use crate::exact::MoveValues;
use crate::project;

const FILE: &str = "web/src/solved/families.jsonl";
const MOST_SEEDS: u8 = 5;
/// The hardest, with five seeds under `skip=move`, take about 9 GB of it.
const MEMORY_BYTES: u64 = 16 << 30;

pub fn run() -> Result<()> {
    let mut file =
        File::options().read(true).append(true).create(true).open(project::file(FILE))?;
    let mut solved = String::new();
    file.read_to_string(&mut solved)?;

    for seeds in 1..=MOST_SEEDS {
        for family in families() {
            let rules = family.with_option("seeds", &seeds.to_string())?;
            let start_of_line = format!(r#"{{"family":"{family}","seeds":{seeds},"#);
            if solved.contains(&start_of_line) {
                continue;
            }
            let values = solve_and_check(rules).with_context(|| format!("{rules} fails"))?;
            writeln!(file, r#"{start_of_line}"values":{}}}"#, serde_json::to_string(&values)?)?;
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

#[cfg(test)]
mod tests {
    use std::fs;

    use serde_json::Value;

    use super::*;

    /// A family's values, by the seeds in each hole.
    fn values_of(family: Rules) -> Vec<Vec<i32>> {
        let text = fs::read_to_string(project::file(FILE)).unwrap();
        let lines = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let own_lines = lines.filter(|line| line["family"] == family.to_string());
        own_lines.map(|line| serde_json::from_value(line["values"].clone()).unwrap()).collect()
    }

    #[test]
    fn the_docs_have_the_files_values() {
        let page = fs::read_to_string(project::file("docs/solution.md")).unwrap();
        let page = page.replace(['*', '+'], "");
        for family in families() {
            let mut row = format!("| `{family}` |");
            let all_values = values_of(family);
            assert_eq!(all_values.len(), usize::from(MOST_SEEDS), "{family}");
            for values in all_values {
                let words: Vec<String> = values.iter().map(i32::to_string).collect();
                row += &format!(" {} |", words.join(" "));
            }
            assert!(page.contains(&row), "{row}");
        }
    }

    #[test]
    fn full_tables_agree_on_one_seed_in_a_hole() {
        let clock = Stopwatch::start();
        for family in [Variant::Ayoayo.into(), Variant::Endodoi.into()] {
            let mut tables = Tables::new(family).unwrap();
            tables.build(12, available_parallelism().unwrap(), &clock).unwrap();
            let start = Game::new(family.with_option("seeds", "1").unwrap()).position();
            let values: Vec<i32> = start
                .successors()
                .map(|(_, after)| {
                    after.stores().lead(start.turn()) - tables.gain(&after).unwrap().unwrap()
                })
                .collect();
            assert_eq!(values, values_of(family)[0], "{family}");
        }
    }
}
