//! The flags that give the solver its tables, memory and threads.

use std::num::NonZeroUsize;

use anyhow::Result;
use ayoayo::{MAX_SEEDS, Rules};
use ayoayo_engine::solver::Solver;
use clap::Args;

use super::tables::TablesOption;
use super::threads::ThreadsOption;
use super::values;
use crate::{resources, terminal};

const MEGABYTE: u64 = 1 << 20;

#[derive(Args)]
pub struct SolverOptions {
    #[command(flatten)]
    tables: TablesOption,

    /// Build no tables in memory for more than this many seeds
    #[arg(long, value_name = "N", value_parser = values::seeds())]
    table_seeds: Option<u8>,

    /// Take this much memory at most, besides the program itself [default: 4096, or 3/4 of what is free]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(2..))]
    memory: Option<u32>,

    #[command(flatten)]
    threads: ThreadsOption,
}

impl SolverOptions {
    /// Makes the solver, and sets the allocator so that the process keeps to the solver's memory.
    pub fn build(&self, rules: Rules) -> Result<Solver> {
        let tables = self.tables.folder(rules)?.open()?;
        let mut solver = Solver::new(tables)?;
        resources::make_allocator_frugal();
        solver.set_memory(self.memory_bytes());
        solver.set_table_limit(self.table_seeds.unwrap_or(MAX_SEEDS));
        solver.set_threads(self.threads());
        Ok(solver)
    }

    pub fn threads(&self) -> NonZeroUsize {
        self.threads.count()
    }

    /// What the solver may take. It warns if that is less than `--memory` asks for.
    fn memory_bytes(&self) -> u64 {
        let Some(megabytes) = self.memory else {
            return resources::default_solver_memory();
        };
        let allowed = resources::allowed_memory();
        let wanted = u64::from(megabytes) * MEGABYTE;
        if allowed < wanted {
            let left = allowed / MEGABYTE;
            terminal::warn(format!("this process's limit leaves only {left} MB for --memory"));
        }
        wanted.min(allowed)
    }
}
