use std::io::Write;

use anyhow::{Context, Result, ensure};
use ayoayo::{MAX_SEEDS, Quoted};
use ayoayo_engine::Host;
use ayoayo_engine::tables::{Folder, Tables};
use indicatif::DecimalBytes;
use serde_json::{Map, Value, json};

use crate::options::{AllCores, RulesOption, TablesOption};
use crate::resources;
use crate::terminal::{self, counted, spaced};
use crate::watch::{Watch, boards_below};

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
        shared: Shared,
    },
    /// Count the boards of each size by the mover's future gain
    Stats(Shared),
    /// Check every entry with the seed-by-seed rules
    Verify(Shared),
}

#[derive(clap::Args)]
struct Shared {
    #[command(flatten)]
    rules: RulesOption,

    #[command(flatten)]
    tables: TablesOption,

    #[command(flatten)]
    threads: AllCores,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let (Action::Build { shared, .. } | Action::Stats(shared) | Action::Verify(shared)) =
        &options.action;
    let folder = shared.tables.folder(shared.rules.get()?)?;
    match options.action {
        Action::Build { seeds, .. } => build(&folder, seeds, shared),
        Action::Stats(_) => stats(&folder, shared),
        Action::Verify(_) => verify(&folder, shared),
    }
}

fn build(folder: &Folder, seeds: u32, options: &Shared) -> Result<()> {
    let seeds = u8::try_from(seeds).ok().filter(|&seeds| seeds <= MAX_SEEDS);
    let seeds = seeds.with_context(|| format!("--seeds is over the limit of {MAX_SEEDS}"))?;
    let needs = folder.needs(seeds)?;
    let (memory, disk) = (resources::free_memory(), resources::free_disk(folder.path())?);
    let wanted = format!(
        "tables to {seeds} seeds need {} of memory and {} of disk",
        DecimalBytes(needs.memory),
        DecimalBytes(needs.disk)
    );
    if let Some(memory) = memory {
        ensure!(needs.memory <= memory, "{wanted}, but {} of memory is free", DecimalBytes(memory));
    }
    ensure!(needs.disk <= disk, "{wanted}, but {} of disk is free", DecimalBytes(disk));
    let watch = Watch::over_tables(seeds);
    let tables = folder.build(seeds, options.threads.get(), &watch)?;
    conclude("are ready", folder, &tables, &watch, options)
}

fn verify(folder: &Folder, options: &Shared) -> Result<()> {
    let tables = folder.open()?;
    ensure!(tables.seeds() > 0, "there are no tables in {}", folder.path().display());
    let watch = Watch::over_tables(tables.seeds());
    let verified = tables.verify(0, options.threads.get(), &watch);
    verified.with_context(|| format!("the tables of {} fail", tables.rules()))?;
    conclude("are right in every entry", folder, &tables, &watch, options)
}

fn conclude(
    state: &str,
    folder: &Folder,
    tables: &Tables,
    watch: &Watch,
    options: &Shared,
) -> Result<()> {
    watch.clear();
    let (rules, seeds, seconds) = (tables.rules(), tables.seeds(), watch.elapsed().as_secs_f64());
    let (boards, path) = (boards_below(seeds + 1), folder.path().to_string_lossy());
    let bytes = (1..=seeds).map(|seeds| file_size(folder, seeds)).sum::<Result<u64>>()?;
    if options.json {
        return terminal::print_json(&json!({
            "rules": rules.to_string(), "seeds": seeds, "boards": boards, "bytes": bytes,
            "folder": path, "seconds": seconds,
        }));
    }
    let mut out = terminal::stdout();
    writeln!(out, "The tables of {rules} to {} {state} ({seconds:.1} s).", counted(seeds, "seed"))?;
    let (size, bits) = (DecimalBytes(bytes), 8.0 * bytes as f64 / boards as f64);
    let (boards, path) = (counted(boards, "board"), Quoted::escape(&path));
    Ok(writeln!(out, "{boards} take {size}, {bits:.2} bits each, in {path}")?)
}

fn file_size(folder: &Folder, seeds: u8) -> Result<u64> {
    let path = folder.file(seeds);
    Ok(path.metadata().with_context(|| format!("cannot examine {}", path.display()))?.len())
}

fn stats(folder: &Folder, options: &Shared) -> Result<()> {
    let tables = folder.open()?;
    let layers = (1..=tables.seeds()).map(|seeds| tables.counts(seeds, options.threads.get()));
    let layers = (1_u8..).zip(layers.collect::<Result<Vec<_>, _>>()?);
    if options.json {
        let layers: Map<String, Value> =
            layers.map(|(seeds, counts)| (seeds.to_string(), json!(counts))).collect();
        return terminal::print_json(&json!({ "layers": layers }));
    }
    let mut out = terminal::stdout();
    if tables.seeds() == 0 {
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
