//! `ayo tables`: builds, counts and verifies the endgame tables on disk.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use ayoayo::{MAX_SEEDS, Quoted};
use ayoayo_engine::Host;
use ayoayo_engine::tables::{Folder, Tables};
use indicatif::DecimalBytes;
use serde::Serialize;
use serde_json::json;

use crate::monitor::Monitor;
use crate::options::{RulesOption, TablesOption, ThreadsOption};
use crate::terminal::words::{counted, spaced};
use crate::{endgame, json, resources, terminal};

#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Build the tables that are missing. A build that was stopped resumes
    Build {
        /// The most seeds on the board. For ayoayo, 20 takes seconds and 24 takes minutes
        #[arg(long, value_name = "N")]
        seeds: u32,

        #[command(flatten)]
        common: CommonOptions,
    },
    /// Count the boards of each size by the mover's future gain
    Stats(CommonOptions),
    /// Check every entry with the seed-by-seed rules
    Verify(CommonOptions),
}

#[derive(clap::Args)]
struct CommonOptions {
    #[command(flatten)]
    rules: RulesOption,

    #[command(flatten)]
    tables: TablesOption,

    #[command(flatten)]
    threads: ThreadsOption,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl CommonOptions {
    fn folder(&self) -> Result<Folder> {
        self.tables.folder(self.rules.resolve()?)
    }
}

pub fn run(options: &Options) -> Result<()> {
    match &options.action {
        Action::Build { seeds, common } => build(*seeds, common),
        Action::Stats(common) => stats(common),
        Action::Verify(common) => verify(common),
    }
}

fn build(seeds: u32, options: &CommonOptions) -> Result<()> {
    let mut folder = options.folder()?;
    let Ok(seeds @ ..=MAX_SEEDS) = u8::try_from(seeds) else {
        bail!("--seeds is over the limit of {MAX_SEEDS}");
    };
    resources::make_room_for_build(&mut folder, seeds)?;

    let monitor = Monitor::with_table_bar(seeds);
    let tables = folder.build(seeds, options.threads.count(), &monitor)?;
    monitor.clear();
    Summary::new(&folder, &tables, &monitor)?.print("are ready", options)
}

fn verify(options: &CommonOptions) -> Result<()> {
    let folder = options.folder()?;
    let tables = folder.open()?;
    ensure!(tables.seeds() > 0, "there are no tables in {}", folder.path().display());

    let monitor = Monitor::with_table_bar(tables.seeds());
    let from_seeds = 0;
    tables
        .verify(from_seeds, options.threads.count(), &monitor)
        .with_context(|| format!("the tables of {} fail", tables.rules()))?;
    monitor.clear();
    Summary::new(&folder, &tables, &monitor)?.print("are right in every entry", options)
}

/// The answer of `build` and of `verify`.
#[derive(Serialize)]
struct Summary {
    rules: String,
    seeds: u8,
    boards: u64,
    /// Of all the files.
    bytes: u64,
    folder: String,
    seconds: f64,
}

impl Summary {
    fn new(folder: &Folder, tables: &Tables, monitor: &Monitor) -> Result<Summary> {
        let seconds = monitor.elapsed().as_secs_f64();
        let mut bytes = 0;
        for seeds in 1..=tables.seeds() {
            let path = folder.file(seeds);
            let metadata =
                path.metadata().with_context(|| format!("cannot examine {}", path.display()))?;
            bytes += metadata.len();
        }
        Ok(Summary {
            rules: tables.rules().to_string(),
            seeds: tables.seeds(),
            boards: endgame::boards_up_to(tables.seeds()),
            bytes,
            folder: folder.path().to_string_lossy().into_owned(),
            seconds,
        })
    }

    /// `verdict` ends the sentence "The tables of kalah to 8 seeds …".
    fn print(&self, verdict: &str, options: &CommonOptions) -> Result<()> {
        if options.json {
            return json::print_sorted(self);
        }
        let seeds = counted(self.seeds, "seed");
        let boards = counted(self.boards, "board");
        let size = DecimalBytes(self.bytes);
        let bits = 8.0 * self.bytes as f64 / self.boards as f64;
        let folder = Quoted::escape(&self.folder);

        let mut out = terminal::stdout();
        writeln!(
            out,
            "The tables of {} to {seeds} {verdict} ({:.1} s).",
            self.rules, self.seconds
        )?;
        writeln!(out, "{boards} take {size}, {bits:.2} bits each, in {folder}")?;
        Ok(())
    }
}

fn stats(options: &CommonOptions) -> Result<()> {
    let folder = options.folder()?;
    let tables = folder.open()?;
    // For each number of seeds, how many boards have each gain.
    let mut layers = BTreeMap::new();
    for seeds in 1..=tables.seeds() {
        layers.insert(seeds, tables.counts(seeds, options.threads.count())?);
    }
    if options.json {
        return json::print(&json!({ "layers": layers }));
    }

    let mut out = terminal::stdout();
    if layers.is_empty() {
        let path = folder.path().to_string_lossy();
        writeln!(out, "There are no tables in {}", Quoted::escape(&path))?;
    }
    for (seeds, counts) in layers {
        let boards = counted(Tables::boards(seeds), "board");
        writeln!(out, "{}: {boards}, by the mover's gain", counted(seeds, "seed"))?;
        let counts = spaced(counts.iter().map(|(gain, count)| format!("{gain:+}:{count}")));
        writeln!(out, "{}", terminal::wrapped(&counts, "  "))?;
    }
    Ok(())
}
