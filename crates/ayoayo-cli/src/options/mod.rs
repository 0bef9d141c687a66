//! Flags that several commands share.

mod game;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use ayoayo::{MAX_SEEDS, Rules};
use ayoayo_engine::solver::Solver;
use ayoayo_engine::tables::{Folder, Tables};
use ayoayo_engine::{Engine, Level, Limits};
use clap::Args;

use crate::{files, resources, terminal};
pub use game::{GameOptions, RulesOption, StartOptions, with_advice};

#[derive(Args, Clone)]
pub struct TablesOption {
    /// The folder of endgame tables [default: in the platform's data folder]
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,
}

impl TablesOption {
    pub fn new(root: Option<PathBuf>) -> TablesOption {
        TablesOption { tables: root }
    }

    /// The tables on disk, if these rules can have any and some are there.
    pub fn find(&self, rules: Rules) -> Result<Option<Tables>> {
        if self.root_if_any()?.is_none() || Tables::new(rules).is_err() {
            return Ok(None);
        }
        Ok(Some(self.folder(rules)?.open()?).filter(|tables| tables.seeds() > 0))
    }

    /// Gives an engine the tables on disk.
    pub fn equip(&self, engine: &mut Engine, rules: Rules) -> Result<()> {
        self.find(rules)?.into_iter().for_each(|tables| engine.set_tables(tables));
        Ok(())
    }

    pub fn folder(&self, rules: Rules) -> Result<Folder> {
        Ok(Folder::new(&self.root()?, rules)?)
    }

    /// The folder, unless none is named and the platform has no data folder.
    pub fn root_if_any(&self) -> Result<Option<PathBuf>> {
        (self.tables.is_some() || files::data_folder().is_ok()).then(|| self.root()).transpose()
    }

    fn root(&self) -> Result<PathBuf> {
        let root = match &self.tables {
            Some(root) => root.clone(),
            None => files::data_folder()?.join("tables"),
        };
        ensure!(root.is_dir() || !root.exists(), "{} is not a folder", root.display());
        Ok(root)
    }
}

#[derive(Args)]
pub struct SolverOptions {
    #[command(flatten)]
    tables: TablesOption,

    /// Build no tables in memory for more than this many seeds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=i64::from(MAX_SEEDS)))]
    table_seeds: Option<u8>,

    /// Take this much memory at most, besides the program itself [default: 4096, or 3/4 of what is free]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(2..))]
    memory: Option<u32>,

    #[command(flatten)]
    threads: AllCores,
}

impl SolverOptions {
    pub fn get(&self, rules: Rules) -> Result<Solver> {
        let mut solver = Solver::new(self.tables.folder(rules)?.open()?)?;
        resources::make_allocator_frugal();
        solver.set_memory(self.memory());
        solver.set_table_limit(self.table_seeds.unwrap_or(MAX_SEEDS));
        solver.set_threads(self.threads());
        Ok(solver)
    }

    pub fn threads(&self) -> NonZeroUsize {
        self.threads.get()
    }

    /// The bytes that the solver may take.
    fn memory(&self) -> u64 {
        let wanted = match self.memory {
            Some(megabytes) => u64::from(megabytes) << 20,
            None => resources::free_memory()
                .map_or(Solver::DEFAULT_MEMORY, |free| Solver::DEFAULT_MEMORY.min(free / 4 * 3)),
        };
        // The threads' stacks, and the gaps between allocations, need addresses too.
        let allowed = resources::address_space_left().map_or(u64::MAX, |left| left / 2);
        if self.memory.is_some() && allowed < wanted {
            terminal::warn(format!(
                "this process's limit leaves only {} MB for --memory",
                allowed >> 20
            ));
        }
        wanted.min(allowed)
    }
}

pub fn tell_of_built_tables(solver: &Solver, on_disk: u8) {
    let seeds = solver.tables().seeds();
    if seeds > on_disk {
        terminal::note(format!(
            "built tables to {} in memory; `ayo tables build --rules {} --seeds {seeds}` keeps them",
            terminal::counted(seeds, "seed"),
            solver.tables().rules(),
        ));
    }
}

#[derive(Args)]
pub struct LimitOptions {
    /// Think for this many milliseconds
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,

    /// Look this many moves ahead, counting both players'
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Limits::MAX_DEPTH)))]
    depth: Option<u32>,

    /// Search this many positions
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
}

impl LimitOptions {
    /// The limits that were given, for an engine on so many threads, or else these.
    fn or(&self, default: Limits, threads: NonZeroUsize) -> Limits {
        let mut limits = Limits::default();
        limits.depth = self.depth;
        limits.nodes = self.nodes.map(|nodes| nodes_for_each_thread(nodes, threads));
        limits.time = self.movetime.map(Duration::from_millis);
        if limits == Limits::default() { default } else { limits }
    }

    pub fn or_movetime(&self, milliseconds: u64, threads: NonZeroUsize) -> Limits {
        self.or(Limits::time(Duration::from_millis(milliseconds)), threads)
    }

    /// The default counts all threads together, as `--nodes` does.
    pub fn or_nodes(&self, nodes: u64, threads: NonZeroUsize) -> Limits {
        self.or(Limits::nodes(nodes_for_each_thread(nodes, threads)), threads)
    }
}

/// `--nodes` and UCI count all threads together, and the engine's limit is for each.
pub fn nodes_for_each_thread(nodes: u64, threads: NonZeroUsize) -> u64 {
    nodes / threads.get() as u64
}

pub fn level(text: &str) -> Result<Level, String> {
    text.parse().ok().and_then(Level::new).ok_or_else(|| "levels are 1 to 8".to_owned())
}

/// The tables that an engine builds for a game.
pub const TABLE_SEEDS_FOR_A_GAME: u8 = 12;

pub const MAX_THREADS: usize = 1024;

pub fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let threads = text.parse().ok().filter(|count: &NonZeroUsize| count.get() <= MAX_THREADS);
    threads.ok_or_else(|| format!("threads are 1 to {MAX_THREADS}"))
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|&time| time <= YEAR).ok_or_else(|| "give seconds, up to a year's".to_owned())
}

#[derive(Args)]
pub struct AllCores {
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<NonZeroUsize>,
}

impl AllCores {
    pub fn get(&self) -> NonZeroUsize {
        self.threads.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nodes_are_shared_among_threads_whether_given_or_by_default() {
        let threads = NonZeroUsize::new(4).unwrap();
        let none = LimitOptions { movetime: None, depth: None, nodes: None };
        let given = LimitOptions { nodes: Some(400), ..none };
        assert_eq!(none.or_nodes(2000, threads), Limits::nodes(500));
        assert_eq!(given.or_nodes(2000, threads), Limits::nodes(100));
    }
}
